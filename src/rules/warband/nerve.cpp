#include "rules/warband/nerve.h"

#include "core/text.h"
#include "rules/warband/lists.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

bool hasRole(const EncounterView& view, int side, WarTroop::Role role) {
    return std::ranges::any_of(view.partiesOf(side),
                               [&](const Party* party) { return view.roleOf(*party) == role; });
}

bool auxiliary(const EncounterView& view, const Party& party) {
    return view.peopleOf(party).inspiration && party.troop && view.roleOf(party) != WarTroop::Role::Janissary;
}

} // namespace

Explained moraleOf(const EncounterView& view, const Party& party, bool music) {
    Explained needs =
        because("nerve as " + lowered(nameOf(party.drill)),
                view.rules.figures.morale.at(static_cast<std::size_t>(party.drill)), Origin::Ours);
    needs.add("a musician", music ? -view.rules.figures.musician.at(0) : 0, Origin::Ours);
    return withNaturals(std::move(needs));
}

void testMorale(const WarbandDraft& draft, SquadId id) {
    const EncounterView view = draft.view();
    const WarbandFigures& figures = draft.rules.figures;
    Party& party = draft.party(id);
    const std::string why = std::exchange(party.test, {});
    const bool music = view.roleOf(party) == WarTroop::Role::Musician ||
                       (hasRole(view, party.side, WarTroop::Role::Musician) &&
                        draft.confirms(id, fmt::format("a musician is within {}″", figures.musician.at(1))));
    const auto passes = [&](const std::string& what) {
        ThrowPrompt prompt = draft.throwOf(id, what);
        prompt.needs = moraleOf(view, party, music);
        prompt.risk = "If they fail, they rout a full move.";
        return throwAgainst(draft.context, prompt);
    };
    if (passes(why.empty() ? "morale" : "morale, for " + why)) {
        return;
    }
    if (view.rerollsLeft(party) > 0 && draft.confirms(id, "use their Discipline to reroll", true)) {
        ++party.rerolls;
        if (passes("morale, rerolled")) {
            return;
        }
    }
    if (auxiliary(view, party) && hasRole(view, party.side, WarTroop::Role::Janissary) &&
        draft.confirms(id, fmt::format("Janissaries are within {}″", figures.nearJanissaries.at(0)))) {
        return draft.say("warband.inspired", {id});
    }
    rout(draft, id);
}

void rout(const WarbandDraft& draft, SquadId id) {
    const EncounterView view = draft.view();
    Party& party = draft.party(id);
    party.routed = true;
    party.test.clear();
    draft.disengage(id);
    draft.say("warband.routs", {id},
              {.numbers = {{"inches", view.moveOf(party, false).total()}}, .origin = Origin::Ours});
    std::vector<const Party*> friends = view.partiesOf(party.side);
    const bool inspiring =
        view.roleOf(party) == WarTroop::Role::Janissary && view.peopleOf(party).inspiration;
    if (inspiring) {
        std::vector<const Party*> near = friends;
        std::erase_if(near, [&](const Party* other) { return !auxiliary(view, *other); });
        if (const Party* nearest =
                draft.askParty(id,
                               fmt::format("The nearest auxiliaries within {}″, who flee at once",
                                           draft.rules.figures.nearJanissaries.at(0)),
                               "None", near)) {
            rout(draft, nearest->id);
            std::erase(friends, nearest);
        }
    }
    const std::string question = inspiring
                                     ? fmt::format("Others within {}″ of {}, who must test",
                                                   draft.rules.figures.nearJanissaries.at(1), party.name)
                                     : fmt::format("Those near {}, who must test", party.name);
    while (const Party* other = draft.askParty(id, question, "No more", friends)) {
        draft.shake(other->id, "a rout nearby");
        std::erase(friends, other);
    }
}

} // namespace hmr

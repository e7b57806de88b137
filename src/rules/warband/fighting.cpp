#include "rules/warband/fighting.h"

#include "core/text.h"
#include "rules/warband/loading.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

bool bothPistols(const EncounterView& view, const Party& party) {
    return view.weaponOf(party)->kind == WarWeapon::Kind::Pistols && !isLoading(party);
}

Explained shotsOf(const EncounterView& view, const Party& party) {
    const int men = standingIn(party);
    if (view.weaponOf(party)->kind == WarWeapon::Kind::Gun) {
        return because("guns", (men + view.rules.figures.gunCrew - 1) / view.rules.figures.gunCrew,
                       Origin::Ours);
    }
    const int ranks = std::max(1, party.ranks);
    return because(ranks > 1 ? "men in the front rank" : "men", (men + ranks - 1) / ranks, Origin::InterArma);
}

Explained needsToHit(const EncounterView& view, const Party& party, double inches, bool keen) {
    const WarbandFigures& figures = view.rules.figures;
    const bool near = 2 * inches <= view.weaponOf(party)->range;
    Explained needs = because(near ? "to half range" : "beyond half range", figures.hitNeeds.at(near ? 0 : 1),
                              Origin::Ours);
    needs.add("their grade", -figures.shooting.at(static_cast<std::size_t>(party.drill)), Origin::Ours);
    needs.add("a pair of pistols", bothPistols(view, party) ? -figures.pairBonus : 0, Origin::InterArma);
    needs.add("Eagle Eye", keen ? -figures.traitBonus : 0, Origin::Ours);
    return withNaturals(std::move(needs));
}

/// Marks the party's losses, and notes any test that they call for.
void loseMen(const WarbandDraft& draft, SquadId id, int wounded, int dead) {
    Party& party = draft.party(id);
    dead = std::min(dead, standingIn(party));
    wounded = std::min(wounded, standingIn(party) - dead);
    if (wounded + dead == 0) {
        return;
    }
    party.dead += dead;
    party.wounded += wounded;
    draft.say("warband.losses", {id},
              {.numbers = {{"dead", dead}, {"wounded", wounded}, {"left", standingIn(party)}},
               .origin = Origin::Ours});
    if (standingIn(party) == 0) {
        party.test.clear();
        draft.disengage(id);
    } else if (party.ranks > 0 &&
               100 * (party.wounded + party.dead) > draft.rules.figures.heavyLosses * party.started &&
               !std::exchange(party.testedLosses, true)) {
        draft.shake(id, "heavy losses");
    }
    for (const Party* follower : party.drill == Drill::Hero && dead > 0 ? draft.view().partiesOf(party.side)
                                                                        : std::vector<const Party*>()) {
        draft.shake(follower->id, "a commander killed, if in sight");
    }
}

/// Returns how many were saved.
int rollSaves(const WarbandDraft& draft, SquadId id, int hits, bool volley, const std::string& what) {
    ThrowPrompt prompt = draft.throwOf(id, what);
    prompt.count = because("hits to save", hits, Origin::InterArma);
    prompt.needs = saveOf(draft.view(), draft.party(id), volley);
    prompt.odds = {{chanceOfAtLeast({}, prompt.needs.total()), "to save each"}};
    prompt.dice.saves = true;
    prompt.risk = "A 1 kills, and any other failure wounds.";
    const DiceResult saved = throwHits(draft.context, prompt);
    const int failed = hits - saved.value;
    int dead = static_cast<int>(std::ranges::count(saved.faces, 1));
    if (saved.faces.empty() && failed > 0) {
        ChoicePrompt ones{.key = {std::nullopt, prompt.key.why + " ones"},
                          .question = "How many of the failures were 1s"};
        for (int count = 0; count <= failed; ++count) {
            ones.options.push_back({count, count == 0 ? "None" : "dead"});
        }
        dead = draft.context.choose(ones);
    }
    loseMen(draft, id, failed - dead, dead);
    return saved.value;
}

void takeFire(const WarbandDraft& draft, SquadId id, const DiceResult& shots, int needs, bool volley) {
    Party& target = draft.party(id);
    if (shots.value > 0) {
        rollSaves(draft, id, shots.value, volley, "saves");
        if (inPlay(target)) {
            applyReloadEvent(draft, id, ReloadEvent::HitAndSaves);
        }
    } else if (isLoading(target)) {
        ThrowPrompt prompt = draft.throwOf(id, "a save, to go on loading");
        prompt.needs = saveOf(draft.view(), target, volley);
        applyReloadEvent(draft, id,
                         throwAgainst(draft.context, prompt) ? ReloadEvent::MissedAndSaves
                                                             : ReloadEvent::MissedAndFails);
    }
    const bool near = std::ranges::any_of(
        shots.faces, [&](int face) { return face < needs && face >= needs - draft.rules.figures.nearMiss; });
    if (near && target.drill <= Drill::Regular) {
        draft.shake(id, "a near miss");
    }
}

/// Each side throws a die for each pair of men, and the dice are matched in order. Returns the bouts that
/// each side lost.
std::array<int, 2> bouts(const WarbandDraft& draft, const std::array<SquadId, 2>& pair,
                         const std::array<bool, 2>& striking, int count) {
    const EncounterView view = draft.view();
    const std::array added{initiativeOf(view, view.party(pair[0]), striking[0]),
                           initiativeOf(view, view.party(pair[1]), striking[1])};
    std::array<int, 2> lost{};
    for (int tried = 0; count > 0; ++tried) {
        std::array<std::vector<int>, 2> faces;
        for (const int side : {0, 1}) {
            ThrowPrompt prompt = draft.throwOf(pair.at(side), tried == 0 ? "initiative, a die for each bout"
                                                                         : "initiative in the tied bouts");
            prompt.key.why += fmt::format("/{}", tried);
            prompt.dice = {.dice = count, .apart = true};
            prompt.added = added.at(side);
            prompt.odds = {
                {chanceOfBeating(added.at(side).total() - added.at(1 - side).total()), "to win each"}};
            faces.at(side) = draft.context.rollPlain(prompt).faces;
            draft.say("warband.bouts", {pair.at(side)},
                      {.words = {{"dice", fmt::format("{}", fmt::join(faces.at(side), ", "))},
                                 {"added", withSign(added.at(side).total())}},
                       .origin = Origin::InterArma});
        }
        for (int bout = std::exchange(count, 0); bout-- > 0;) {
            const int margin = faces[0].at(bout) + added[0].total() - faces[1].at(bout) - added[1].total();
            ++(margin == 0 ? count : lost.at(margin < 0 ? 0 : 1));
        }
    }
    return lost;
}

} // namespace

Explained saveOf(const EncounterView& view, const Party& party, bool volley) {
    Explained needs = because(party.armoured ? "a save in armour" : "a save",
                              view.rules.figures.saves.at(party.armoured ? 1 : 0), Origin::InterArma);
    needs.add("against a volley", volley ? view.rules.figures.volleyPenalty : 0, Origin::InterArma);
    return withNaturals(std::move(needs));
}

Explained initiativeOf(const EncounterView& view, const Party& party, bool striking) {
    const WarbandFigures& figures = view.rules.figures;
    Explained added;
    added.add("their grade", figures.initiative.at(static_cast<std::size_t>(party.drill)), Origin::Ours);
    added.add("charging in", party.charged ? figures.chargeBonus : 0, Origin::Ours);
    added.add("Striking", striking ? figures.traitBonus : 0, Origin::Ours);
    const bool exempt = view.roleOf(party) == WarTroop::Role::Streltsi && view.peopleOf(party).bardiche;
    if (const WarWeapon* weapon = view.weaponOf(party);
        weapon != nullptr && weapon->kind == WarWeapon::Kind::Musket && party.caughtLoading > 0 && !exempt) {
        added.add("caught loading",
                  -figures.loadingPenalties.at(party.caughtLoading >= weapon->reload ? 0 : 1),
                  Origin::InterArma);
    }
    return added;
}

void setLosses(const WarbandDraft& draft, SquadId id, int wounded, int dead) {
    Party& party = draft.party(id);
    party.wounded = std::min(party.wounded, wounded);
    party.dead = std::min(party.dead, dead);
    loseMen(draft, id, wounded - party.wounded, dead - party.dead);
}

void shoot(const WarbandDraft& draft, SquadId id) {
    const EncounterView view = draft.view();
    Party& party = draft.party(id);
    const WarWeapon* weapon = view.weaponOf(party);
    if (weapon == nullptr) {
        throw Refusal("They have nothing to shoot with.");
    }
    Objections objections = view.objectionsTo(party, Encounter::Phase::Shooting);
    addIf(objections, !canFire(view, party) || party.fired,
          party.fired ? "They have fired this turn." : "They are not loaded.");
    confirmOverride(draft.context, objections);
    party.acted = true;
    const Party* target = draft.askParty(id, party.name + ": the target", "They hold their fire",
                                         view.partiesOf(1 - party.side));
    if (target == nullptr) {
        return;
    }
    const auto usual = [&](int inches) {
        return Option{inches, fmt::format("or less: {}+", needsToHit(view, party, inches, false).total())};
    };
    const double inches = askInches(draft.context, {std::nullopt, "range"}, "The range",
                                    {usual(weapon->range / 2), usual(weapon->range)});
    if (inches > weapon->range) {
        confirmOverride(draft.context, {fmt::format("{}: its range is {}″, and the target is at {}″.",
                                                    weapon->name, weapon->range, inches)});
    }
    const bool keen =
        view.keenShotsLeft(party) > 0 &&
        draft.confirms(id, fmt::format("use Eagle Eye, of which {} left", view.keenShotsLeft(party)));
    party.keenShots += keen ? 1 : 0;
    ThrowPrompt prompt = draft.throwOf(id, "shooting at " + target->name);
    prompt.count = shotsOf(view, party);
    prompt.needs = needsToHit(view, party, inches, keen);
    const DiceResult shots = throwHits(draft.context, prompt);
    for (Loading& load : party.loads) {
        if (&load == party.loads.data() ||
            (weapon->kind == WarWeapon::Kind::Pistols && load.turnsLeft == 0)) {
            load = {weapon->reload, true};
        }
    }
    party.fired = true;
    const bool volley = party.ranks > 0 && prompt.count.total() > 1;
    draft.party(target->id).underFire = target->underFire || volley || weapon->kind == WarWeapon::Kind::Gun;
    takeFire(draft, target->id, shots, prompt.needs.total(), volley);
}

void charge(const WarbandDraft& draft, SquadId id) {
    const EncounterView view = draft.view();
    Party& party = draft.party(id);
    Objections objections = view.objectionsTo(party, Encounter::Phase::Movement);
    addIf(objections, party.moved, "They have moved this turn.");
    confirmOverride(draft.context, objections);
    const Party* target =
        draft.askParty(id, party.name + ": the charge is at", "Nobody", view.partiesOf(1 - party.side));
    if (target == nullptr) {
        return;
    }
    const int reach = view.moveOf(party, true).total();
    if (const double inches =
            askInches(draft.context, {std::nullopt, "gap"}, "The distance", {{reach, "or less"}});
        inches > reach) {
        confirmOverride(draft.context,
                        {fmt::format("They can reach {}″, and the distance is {}″.", reach, inches)});
    }
    draft.disengage(id);
    party.moved = party.charged = true;
    draft.say("warband.charge", {id, target->id});
    for (const auto& [own, foe] : {std::pair{id, target->id}, {target->id, id}}) {
        if (Party& side = draft.party(own); !side.engaged) {
            side.engaged = foe;
            side.caughtLoading = side.loads.empty() ? 0 : side.loads.front().turnsLeft;
            applyReloadEvent(draft, own, ReloadEvent::Melee);
        }
    }
}

void fightMelee(const WarbandDraft& draft, SquadId id) {
    const EncounterView view = draft.view();
    if (!view.party(id).engaged) {
        throw Refusal("They are in no melee.");
    }
    confirmOverride(draft.context, view.objectionsTo(view.party(id), Encounter::Phase::Melee));
    const std::array pair{id, *view.party(id).engaged};
    const std::array before{standingIn(view.party(pair[0])), standingIn(view.party(pair[1]))};
    // Every party that has charged one of the two counts towards the other's numbers.
    std::array present = before;
    for (const Party& other : view.encounter.parties) {
        for (const int side : {0, 1}) {
            present.at(side) +=
                other.id != pair.at(side) && other.engaged == pair.at(1 - side) ? standingIn(other) : 0;
        }
    }
    std::array<bool, 2> striking{};
    for (const int side : {0, 1}) {
        Party& party = draft.party(pair.at(side));
        party.acted = party.acted || party.engaged == pair.at(1 - side);
        striking.at(side) =
            view.strikesLeft(party) > 0 &&
            draft.confirms(party.id, fmt::format("use Striking, of which {} left", view.strikesLeft(party)));
        party.strikes += striking.at(side) ? 1 : 0;
    }
    const std::array lost = bouts(draft, pair, striking, std::min(before[0], before[1]));
    for (const int side : {0, 1}) {
        const SquadId loser = pair.at(side);
        const Party& winner = view.party(pair.at(1 - side));
        if (lost.at(side) > 0 && rollSaves(draft, loser, lost.at(side), false, "saves in the melee") > 0 &&
            view.roleOf(winner) == WarTroop::Role::Husaria && view.peopleOf(winner).husaria) {
            draft.say("warband.knockback", {loser},
                      {.numbers = {{"inches", draft.rules.figures.knockback}}, .origin = Origin::Ours});
        }
    }
    draft.say("warband.melee", {pair[0], pair[1]},
              {.numbers = {{"first", before[0] - standingIn(view.party(pair[0]))},
                           {"second", before[1] - standingIn(view.party(pair[1]))}},
               .origin = Origin::InterArma});
    if (present[0] != present[1]) {
        draft.shake(pair.at(present[0] < present[1] ? 0 : 1), "fighting outnumbered");
    }
}

} // namespace hmr

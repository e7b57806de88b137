#include "rules/regiment/bridge.h"

#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/regiment/army_list.h"
#include "rules/reputation/consequences.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr {

namespace {

void gainDie(const CareerDraft& draft, CharacterId id) {
    const Shared<Character> before = draft.roster.hold(id);
    const Reputation* known = regimentalReputation(*before, draft.rules);
    Reputation reputation = known != nullptr ? *known
                                             : Reputation{.id = ReputationId::random(),
                                                          .kind = ReputationKind::Institutional,
                                                          .nature = "One of ours",
                                                          .party = regimentOf(*before, draft.rules)->name};
    reputation.rating = std::min(highestRating, reputation.rating + 1);
    draft.roster.edit(id, [&](Character& man) {
        (known != nullptr ? byId(man.reputations, known->id) : man.reputations.emplace_back()) = reputation;
        // A die that play gave is no part of his budget.
        if (const int cost =
                pointsSpent(man, draft.characters).total() - pointsSpent(*before, draft.characters).total();
            cost > 0) {
            man.grants.push_back(
                {decltype(Grant::id)::random(), cost, "A die of Reputation with his regiment"});
        }
    });
    draft.say("regiment.reputation", id,
              {.numbers = {{"rating", reputation.rating}},
               .words = {{"reputation", titleOf(reputation)}, {"party", reputation.party}},
               .origin = Origin::Ours});
}

} // namespace

const Reputation* regimentalReputation(const Character& man, const RegimentRules& rules) {
    const RegimentInfo* regiment = regimentOf(man, rules);
    const auto found = std::ranges::find_if(man.reputations, [&](const Reputation& reputation) {
        return regiment != nullptr && reputation.kind == ReputationKind::Institutional &&
               nameKey(reputation.party).find(nameKey(regiment->name)) != std::string::npos;
    });
    return found == man.reputations.end() ? nullptr : &*found;
}

void offerReputation(const CareerDraft& draft, CharacterId id) {
    if (regimentalReputation(draft.roster.at(id), draft.rules) == nullptr &&
        askGm(draft.context, {id, "reputation"}, "He may start an Institutional Reputation with the regiment",
              {"At one die", "Not yet"}) == 1) {
        gainDie(draft, id);
    }
}

void mention(const CareerDraft& draft, CharacterId id, const std::string& why) {
    ThrowPrompt prompt = draft.throwOf(id, "the status of a mention " + why);
    prompt.origin = Origin::EnGarde;
    const int status = throwFor(draft.context, prompt);
    draft.edit(id, [&](Service& service) {
        service.mentions.push_back({status, draft.rules.figures.mentionMonths});
    });
    draft.record(id, "Mentioned in dispatches " + why);
    const Character& man = draft.roster.at(id);
    const Reputation* reputation = regimentalReputation(man, draft.rules);
    const bool room = reputation == nullptr || reputation->rating < draft.characters.reputation.mostDice;
    if (regimentOf(man, draft.rules) != nullptr &&
        draft.askAbout(id, "a die " + why,
                       room ? "The mention may add a die to his Reputation with the regiment"
                            : "The mention may add a die, though his Reputation is at its limit",
                       {"It does", "It does not"}, room ? 1 : 2) == 1) {
        gainDie(draft, id);
    }
}

void disgrace(const CareerDraft& draft, CharacterId id) {
    const Shared<Character> man = draft.roster.hold(id);
    const Reputation* before = regimentalReputation(*man, draft.rules);
    if (before == nullptr || before->gone()) {
        return;
    }
    Reputation after = *before;
    harm(after, 1);
    if (draft.askAbout(id, "disgrace", "His conduct " + describeChange(*before, after),
                       {"It does", "It does not"}) != 1) {
        return;
    }
    draft.roster.edit(id, [&](Character& changed) { byId(changed.reputations, after.id) = after; });
    for (Event event :
         eventsFor(subjectOf(*man, draft.characters), *before, after, ReputationCause::Breach)) {
        event.origin = Origin::Ours;
        draft.context.note(std::move(event));
    }
}

void woundInAction(const CareerDraft& draft, CharacterId id) {
    draft.roster.edit(id, [&](Character& man) {
        const auto& body = bodyOf(man, draft.characters);
        const LocationInfo& torso = *std::ranges::find(body, LocationInfo::Kind::Torso, &LocationInfo::kind);
        Wound wound = woundAt(man, torso.id);
        wound.shock += (boxesAt(man, torso, draft.characters) + 1) / 2;
        setWound(man, torso.id, wound, draft.characters);
    });
}

void infect(const CareerDraft& draft, CharacterId id) {
    draft.roster.edit(id, [](Character& man) { man.condition.infected = true; });
}

std::string maimInAction(const CareerDraft& draft, CharacterId id) {
    const std::vector<LocationInfo>& body = bodyOf(draft.roster.at(id), draft.characters);
    const auto limbAt = [&](int face) {
        return std::ranges::find_if(body, [&](const LocationInfo& part) {
            return part.kind == LocationInfo::Kind::Limb && contains(part.heights, face);
        });
    };
    const auto outcome = [&](int face) {
        return limbAt(face) == body.end() ? "roll again" : limbAt(face)->part.name;
    };
    // A beast may have no limb at all.
    constexpr int mostTries = 30;
    for (int tried = 0; tried < mostTries; ++tried) {
        ThrowPrompt prompt = draft.throwOf(id, "the limb that is maimed");
        prompt.key.why += std::to_string(tried);
        prompt.dice.sides = dieFaces;
        prompt.odds = prospectsOf(prompt.dice, 0, outcome);
        prompt.origin = Origin::Ours;
        if (const auto limb = limbAt(throwFor(draft.context, prompt)); limb != body.end()) {
            draft.roster.edit(
                id, [&](Character& man) { man.condition.maimed[limb->id] = {.infectionRisk = false}; });
            return limb->part.name;
        }
    }
    return "no limb";
}

void torture(const CareerDraft& draft, CharacterId id) {
    std::string skill;
    draft.roster.edit(id, [&](Character& man) {
        setStat(man, Stat::Body, man.stat(Stat::Body) - 1);
        Training best;
        for (const Training& training : man.skills) {
            const bool forWeapon =
                std::ranges::any_of(draft.characters.weapons, [&](const WeaponInfo& weapon) {
                    return contains(weapon.skills, training.ref.skill);
                });
            best = forWeapon && training.level > best.level ? training : best;
        }
        if (best.level > 0) {
            setLevel(man, best.ref, best.level - 1, draft.characters);
            skill = ", and −1 " + nameOf(best.ref, draft.characters);
        }
    });
    draft.record(id, "Caught escaping, and tortured: −1 Body" + skill);
}

bool kill(const CareerDraft& draft, CharacterId id, const std::string& how) {
    const std::string fate = uncapitalised(how);
    if (draft.askAbout(id, how,
                       fmt::format("{}: {}. The GM confirms any death", draft.view().nameOf(id), fate),
                       {"He dies", "He is only wounded"}) == 2) {
        woundInAction(draft, id);
        draft.record(id, "Wounded, and given up for dead", Origin::Gm);
        return false;
    }
    draft.edit(id, [&](Service& service) {
        service.record.push_back({draft.now, how});
        service.captivity.reset();
    });
    draft.say("regiment.died", id, {.words = {{"fate", fate}}, .origin = Origin::Tables});
    draft.roster.edit(id, [](Character& man) { man.condition.ruledDead = true; });
    return true;
}

} // namespace hmr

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

void gainDie(const Barracks& barracks, CharacterId id) {
    const Shared<Character> before = barracks.roster.hold(id);
    const Reputation* known = regimentalReputation(*before, barracks.rules);
    Reputation reputation = known != nullptr ? *known
                                             : Reputation{.id = ReputationId::random(),
                                                          .kind = ReputationKind::Institutional,
                                                          .nature = "One of ours",
                                                          .party = regimentOf(*before, barracks.rules)->name};
    reputation.rating = std::min(highestRating, reputation.rating + 1);
    barracks.roster.edit(id, [&](Character& man) {
        (known != nullptr ? byId(man.reputations, known->id) : man.reputations.emplace_back()) = reputation;
        // A die that play gave is no part of his budget.
        if (const int cost = pointsSpent(man, barracks.characters).total() -
                             pointsSpent(*before, barracks.characters).total();
            cost > 0) {
            man.grants.push_back(
                {decltype(Grant::id)::random(), cost, "A die of Reputation with his regiment"});
        }
    });
    barracks.say("regiment.reputation", id,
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

void offerReputation(const Barracks& barracks, CharacterId id) {
    if (regimentalReputation(barracks.roster.at(id), barracks.rules) == nullptr &&
        askGm(barracks.context, {id, "reputation"},
              "He may start an Institutional Reputation with the regiment", {"At one die", "Not yet"}) == 1) {
        gainDie(barracks, id);
    }
}

void mention(const Barracks& barracks, CharacterId id, const std::string& why) {
    ThrowPrompt prompt = barracks.throwOf(id, "the status of a mention " + why);
    prompt.origin = Origin::EnGarde;
    const int status = throwFor(barracks.context, prompt);
    barracks.edit(id, [&](Service& service) {
        service.mentions.push_back({status, barracks.rules.figures.mentionMonths});
    });
    barracks.record(id, "Mentioned in dispatches " + why);
    const Character& man = barracks.roster.at(id);
    const Reputation* reputation = regimentalReputation(man, barracks.rules);
    const bool room = reputation == nullptr || reputation->rating < barracks.characters.reputation.mostDice;
    if (regimentOf(man, barracks.rules) != nullptr &&
        askGm(barracks.context, {id, "a die " + why},
              room ? "The mention may add a die to his Reputation with the regiment"
                   : "The mention may add a die, though his Reputation is at its limit",
              {"It does", "It does not"}, room ? 1 : 2) == 1) {
        gainDie(barracks, id);
    }
}

void disgrace(const Barracks& barracks, CharacterId id) {
    const Shared<Character> man = barracks.roster.hold(id);
    const Reputation* before = regimentalReputation(*man, barracks.rules);
    if (before == nullptr || before->gone()) {
        return;
    }
    Reputation after = *before;
    harm(after, 1);
    if (askGm(barracks.context, {id, "disgrace"}, "His conduct " + describeChange(*before, after),
              {"It does", "It does not"}) != 1) {
        return;
    }
    barracks.roster.edit(id, [&](Character& changed) { byId(changed.reputations, after.id) = after; });
    for (Event event :
         eventsFor(subjectOf(*man, barracks.characters), *before, after, ReputationCause::Breach)) {
        event.origin = Origin::Ours;
        barracks.context.note(std::move(event));
    }
}

void woundInAction(const Barracks& barracks, CharacterId id) {
    barracks.roster.edit(id, [&](Character& man) {
        const auto& body = bodyOf(man, barracks.characters);
        const LocationInfo& torso = *std::ranges::find(body, LocationInfo::Kind::Torso, &LocationInfo::kind);
        Wound wound = woundAt(man, torso.id);
        wound.shock += (boxesAt(man, torso, barracks.characters) + 1) / 2;
        setWound(man, torso.id, wound, barracks.characters);
    });
}

void infect(const Barracks& barracks, CharacterId id) {
    barracks.roster.edit(id, [](Character& man) { man.condition.infected = true; });
}

std::string maimInAction(const Barracks& barracks, CharacterId id) {
    const std::vector<LocationInfo>& body = bodyOf(barracks.roster.at(id), barracks.characters);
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
        ThrowPrompt prompt = barracks.throwOf(id, "the limb that is maimed");
        prompt.key.why += std::to_string(tried);
        prompt.dice.sides = dieFaces;
        prompt.odds = prospectsOf(prompt.dice, 0, outcome);
        prompt.origin = Origin::Ours;
        if (const auto limb = limbAt(throwFor(barracks.context, prompt)); limb != body.end()) {
            barracks.roster.edit(
                id, [&](Character& man) { man.condition.maimed[limb->id] = {.infectionRisk = false}; });
            return limb->part.name;
        }
    }
    return "no limb";
}

void torture(const Barracks& barracks, CharacterId id) {
    std::string skill;
    barracks.roster.edit(id, [&](Character& man) {
        setStat(man, Stat::Body, man.stat(Stat::Body) - 1);
        Training best;
        for (const Training& training : man.skills) {
            const bool forWeapon =
                std::ranges::any_of(barracks.characters.weapons, [&](const WeaponInfo& weapon) {
                    return contains(weapon.skills, training.ref.skill);
                });
            best = forWeapon && training.level > best.level ? training : best;
        }
        if (best.level > 0) {
            setLevel(man, best.ref, best.level - 1, barracks.characters);
            skill = ", and −1 " + nameOf(best.ref, barracks.characters);
        }
    });
    barracks.record(id, "Caught escaping, and tortured: −1 Body" + skill);
}

bool kill(const Barracks& barracks, CharacterId id, const std::string& how) {
    if (askGm(barracks.context, {id, how},
              fmt::format("{}: {}. The GM confirms any death", barracks.scene().nameOf(id), lowered(how)),
              {"He dies", "He is only wounded"}) == 2) {
        woundInAction(barracks, id);
        barracks.record(id, "Wounded, and given up for dead", Origin::Gm);
        return false;
    }
    barracks.record(id, how);
    barracks.edit(id, [](Service& service) { service.captivity.reset(); });
    barracks.roster.edit(id, [](Character& man) { man.condition.ruledDead = true; });
    return true;
}

} // namespace hmr

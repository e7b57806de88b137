#include "rules/character/points.h"

#include "core/lookup.h"
#include "rules/character/advantages.h"
#include "rules/character/skills.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

int reputationDice(const Character& character, ReputationKind kind) {
    int dice = 0;
    for (const Reputation& reputation : character.reputations) {
        if (reputation.kind == kind) {
            dice += std::max(0, reputation.rating + reputation.lost - reputation.gifted);
        }
    }
    return dice;
}

Explained pointsSpent(const Character& character, const CharacterRules& rules) {
    const CreationRules& costs = rules.creation;
    int stats = 0;
    for (const Stat stat : allStats) {
        stats += (character.stat(stat) - costs.freeStat) * costs.statCost;
    }
    int skills = 0;
    int masterDice = 0;
    for (const Training& training : character.skills) {
        skills += training.level * costs.skillCost;
        if (training.master && !isNativeLanguage(character, training.ref, rules)) {
            masterDice += costs.masterCost;
        }
    }
    Explained points;
    points.add("stats", stats, Origin::Reign);
    points.add("skills", skills, Origin::Reign);
    points.add("Master Dice", masterDice, Origin::Unconfirmed);
    for (const Advantage& advantage : character.advantages) {
        const AdvantageInfo& info = byId(rules.advantages, advantage.id);
        points.add(info.name, costOf(info, advantage.level), info.origin);
    }
    for (const ReputationKind kind : reputationKinds) {
        const int extra = std::max(0, reputationDice(character, kind) - character.stat(capStat(kind)));
        points.add(fmt::format("{} Reputations beyond {}", nameOf(kind), nameOf(capStat(kind))),
                   extra * costs.skillCost, Origin::Article);
    }
    for (const Spell& spell : character.magic->spells) {
        points.add(titleOf(spell), priceOf(spell, rules.magic).xp, Origin::Article);
    }
    for (const Grant& grant : character.grants) {
        points.add("granted for " + grant.reason, -grant.points, Origin::Gm);
    }
    return points;
}

Explained experience(const Character& character) {
    Explained xp;
    for (const XpEntry& entry : character.xp) {
        xp.add(entry.reason, entry.amount, Origin::Gm);
    }
    return xp;
}

} // namespace hmr

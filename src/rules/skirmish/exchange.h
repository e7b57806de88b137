#pragma once

#include "rules/combat/combat_rules.h"
#include "rules/skirmish/skirmish.h"

#include <optional>

namespace hmr {

/// A man's dice against the pool that faces him.
struct Exchange {
    Contested contested = Contested::Tie;
    /// His highest set that was not ruined, and the enemy's attack, both as rolled.
    std::optional<Set> used;
    std::optional<Set> against;
    /// What is left of the attack when it reaches the man.
    std::optional<Set> hit;
    /// His widest set that served no attack.
    std::optional<Set> spare;
    int setsRuined = 0;
    /// How many of his attacks won, and how many of those still drop a man.
    int wins = 0;
    int drops = 0;
    /// True if the enemy's attack landed first, and cost him a die.
    bool beatenToIt = false;
};

/// Resolves the man's dice against the enemy's. With no attacks, he is only a target.
Exchange exchangeOf(const Roll& mine, int attacks, const Roll& theirs, int threat, const CombatRules& combat,
                    const SkirmishRules& rules);

/// Returns the Master Die's face that wins the contest if any does, and then spares him most.
int bestExchangeFace(const Roll& mine, int attacks, const Roll& theirs, int threat, const CombatRules& combat,
                     const SkirmishRules& rules);

} // namespace hmr

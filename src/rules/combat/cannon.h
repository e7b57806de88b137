#pragma once

#include "rules/combat/wounding.h"

#include <vector>

namespace hmr {

struct Cannonade {
    Shot shot = Shot::Ball;
    /// For a shell, the index of the gun that fires it.
    int gun = 0;
    std::vector<FighterId> targets;
};

/// Returns the prompt for the cannon's dice against one man. Every die counts.
RollPrompt cannonPrompt(const Cannonade& fire, FighterId target, const CombatRules& rules);

/// Resolves the cannon fire, which ignores armour.
void fireCannon(const CombatDraft& draft, const Cannonade& fire);

} // namespace hmr

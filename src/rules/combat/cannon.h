#pragma once

#include "rules/combat/wounding.h"

#include <vector>

namespace hmr {

struct Cannonade {
    Shot shot = Shot::Ball;
    /// For a shell, which of the guns.
    int gun = 0;
    std::vector<FighterId> targets;
};

/// The dice that it calls for against one man, every one of which counts.
RollPrompt cannonPrompt(const Cannonade& fire, FighterId target, const CombatRules& rules);

/// Cannon ignore armour.
void fireCannon(const CombatDraft& draft, const Cannonade& fire);

} // namespace hmr

#pragma once

#include "rules/combat/wounding.h"

#include <map>
#include <vector>

namespace hmr {

struct Cannonade {
    Shot shot = Shot::Ball;
    /// For a shell, the index of the gun that fires it.
    int gun = 0;
    std::vector<FighterId> targets;
    /// The dice that the GM has typed for a man. The app rolls the rest.
    std::map<FighterId, Roll> typed;
};

/// Resolves the cannon fire, which ignores armour.
void fireCannon(const CombatDraft& draft, const Cannonade& fire);

} // namespace hmr

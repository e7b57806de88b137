#pragma once

#include "core/roll.h"
#include "rules/dice/dice_rules.h"

#include <optional>

namespace hmr {

/// A pool before the limit of ten: what the roller has, and what the moment adds or takes away.
struct PoolDraft {
    Explained base;
    Explained modifiers;
    bool master = false;
    /// The face of an Expert Die. A pool with a Master Die has none.
    std::optional<int> expert;
    /// The face of a called shot.
    std::optional<int> called;
    /// How many of a spell's base dice are always 10, and how many are set after the roll.
    int hard = 0;
    int wiggle = 0;
};

void addExtraActions(PoolDraft& draft, int extraActions, const DiceRules& rules);
void addAim(PoolDraft& draft, int rounds, const DiceRules& rules);
void addCalledShot(PoolDraft& draft, int face, const DiceRules& rules);

/// Adds the bonuses, takes off the penalties, then applies the limit.
Pool settle(PoolDraft draft, const DiceRules& rules);

/// Returns a pool of this many dice that belongs to no character.
Pool plainPool(int dice, bool master, const DiceRules& rules);

} // namespace hmr

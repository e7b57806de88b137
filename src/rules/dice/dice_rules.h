#pragma once

namespace hmr {

struct DiceRules {
    int mostDice = 0;
    int extraActionPenalty = 0;
    int calledShotPenalty = 0;
    int aimBonus = 0;
    int mostAimBonus = 0;
    /// House rule: penalties take the Master Die last.
    bool masterLast = false;

    /// Returns the most actions that one roll can serve, since each needs its own set.
    int mostActions() const { return mostDice / 2; }
};

} // namespace hmr

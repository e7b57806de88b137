#pragma once

#include "rules/dice/check.h"

namespace hmr {

/// Exact chances, each 0 to 1. They assume that every Master Die and every choice of set is played well.
struct Odds {
    double win = 0;
    /// The chance of a tied contest, or of sets for only some of several actions.
    double tie = 0;
    double lose = 0;
};

/// Returns the chance of at least `sets` sets that reach the Difficulty.
double chance(const Pool& pool, int difficulty, int sets = 1);

/// Returns the chance of a set of this face, when one die is fixed to it.
double chanceOfCall(const Pool& pool, int face);

/// Returns the odds of a contest by height alone: equal heights tie whatever their widths, and so do two
/// rolls with no set.
Odds oddsByHeightAlone(const Pool& mine, const Pool& theirs, int difficulty = 1);

/// Returns the odds of what `judge` will say.
Odds oddsOf(const Check& check, const Pool& mine, const Pool& theirs = {});

/// Returns the chance of a set that is at least `width` wide once the check's blocker, if any, has gobbled
/// it.
double chanceOfWidth(const Check& check, int width, const Pool& mine, const Pool& theirs = {});

} // namespace hmr

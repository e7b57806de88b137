#pragma once

#include "rules/dice/check.h"

namespace hmr {

/// Exact chances, each 0 to 1. They assume that every Master Die and every choice of set is played well.
struct Odds {
    double win = 0;
    /// A tied contest, or a set for only some of several actions.
    double tie = 0;
    double lose = 0;
};

/// The chance of at least `sets` sets that reach the Difficulty.
double chance(const Pool& pool, int difficulty, int sets = 1);

/// The chance of a set of just this face, one die of which is fixed.
double chanceOfCall(const Pool& pool, int face);

/// A contest by height alone: equal heights tie whatever their widths, and so do two rolls with no set.
Odds oddsByHeightAlone(const Pool& mine, const Pool& theirs, int difficulty = 1);

/// The odds of what `judge` will say.
Odds oddsOf(const Check& check, const Pool& mine, const Pool& theirs = {});

/// The chance of a set that is at least `width` wide once the check's blocker, if any, has gobbled it.
double chanceOfWidth(const Check& check, int width, const Pool& mine, const Pool& theirs = {});

} // namespace hmr

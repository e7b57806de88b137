#pragma once

#include "core/roll.h"

#include <array>

namespace hmr {

/// Counts the ways that dice can fall, face by face, without listing them. Entry n is the sum of
/// 1/(c1! c2! ...) over the ways of giving n dice to the faces dealt so far; times n!/10^n, that is a chance.
/// Ten dice against ten have 10^20 outcomes, so these are doubles, good to about 15 digits.
class Series {
public:
    static Series one();

    /// Adds the ways in which one more face takes `fewest` to `most` dice, up to `dice` in all.
    void addFace(const Series& before, int fewest, int most, int dice);
    double chanceWith(int dice) const;

private:
    std::array<double, mostDiceInRoll + 1> ways_{};
};

} // namespace hmr

#pragma once

#include "rules/gambling/card_table.h"

#include <vector>

namespace hmr {

/// What each pool can expect to gain on a hand, in stakes: exact, but for the rounding of pence. They sum to
/// 0.
std::vector<double> expectedGains(const std::vector<Pool>& pools, const GamblingRules& rules);

} // namespace hmr

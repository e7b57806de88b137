#pragma once

#include "rules/gambling/card_table.h"

#include <vector>

namespace hmr {

/// Returns each pool's expected gain on a hand, in stakes, ignoring the rounding of pence. The gains sum to
/// 0.
std::vector<double> expectedGains(const std::vector<Pool>& pools, const GamblingRules& rules);

} // namespace hmr

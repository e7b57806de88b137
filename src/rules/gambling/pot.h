#pragma once

#include "rules/gambling/card_table.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// What counts in one man's dice.
struct Hand {
    /// His widest set, and the highest among equals.
    std::optional<Set> set;
    int top = 0;
    /// The GM's ruling on what he takes.
    std::optional<Money> share;
};

Hand handOf(const Roll& roll);

struct Sharing {
    Money pot;
    /// What each gambler takes, by seat. The payouts sum to the pot.
    std::vector<Money> payouts;
    /// The arithmetic behind each payout, and behind the whole pot.
    std::vector<std::string> sums;
    std::string sum;
};

/// Divides the pot. Refuses shares set by the GM that exceed the pot or leave money to nobody.
Result<Sharing> sharePot(Money stake, const std::vector<Hand>& hands, const GamblingRules& rules);

/// Returns each pool's expected gain on a hand, in stakes, ignoring the rounding of pence. The gains sum to
/// 0.
std::vector<double> expectedGains(const std::vector<Pool>& pools, const GamblingRules& rules);

} // namespace hmr

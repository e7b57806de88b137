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
    /// The GM's word on what he takes.
    std::optional<Money> share;
};

Hand handOf(const Roll& roll);

struct Sharing {
    Money pot;
    /// What each takes, by seat. They sum to the pot.
    std::vector<Money> payouts;
    /// The sum behind each, and behind the whole.
    std::vector<std::string> sums;
    std::string sum;
};

/// Refuses shares of the GM's that the pot cannot pay, or that leave money to nobody.
Result<Sharing> sharePot(Money stake, const std::vector<Hand>& hands, const GamblingRules& rules);

} // namespace hmr

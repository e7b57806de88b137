#pragma once

#include "core/result.h"

#include <compare>
#include <string>
#include <string_view>

namespace hmr {

/// Whole pence. A purse may be in debt.
struct Money {
    static constexpr int shilling = 12;
    static constexpr int pound = 20 * shilling;
    static constexpr int most = 1'000'000 * pound;

    int pence = 0;
    auto operator<=>(const Money&) const = default;
};

/// Returns the amount as text, such as "£1 4s 6d".
std::string textOf(Money money);

/// Reads money as people write it: `£1 4s 6d`, `£1.4.6`, `1l. 4s.`, `4/6`, `1/4/6`, `2 crowns`, `3 guineas`,
/// `-5s`.
Result<Money> parseMoney(std::string_view text);

} // namespace hmr

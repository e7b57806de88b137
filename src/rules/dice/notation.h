#pragma once

#include "core/result.h"
#include "core/roll.h"

#include <optional>
#include <string>
#include <string_view>

namespace hmr {

/// Reads dice as they are called at the table: `27` is 2×7, `30` is 3×10, `27 31` two sets, `-` no set, and
/// `/1137779` every die, with 0 for 10. `2x7`, `2×7`, `2x10` and commas work too.
Result<Roll> parseRoll(std::string_view text);

/// Returns why the roll looks wrong for this pool, if it does.
std::optional<std::string> countWarning(const Roll& roll, const Pool& pool);

struct PoolText {
    /// The number of dice, including any Master Die.
    int dice = 0;
    bool master = false;
};

/// Reads `7`, `7d`, `7d10` or `6d+md`.
Result<PoolText> parsePool(std::string_view text);

} // namespace hmr

#pragma once

#include "rules/commands/command.h"

#include <optional>
#include <string>
#include <vector>

// The GM's own lines in the log, from which the recap tells the evening.

namespace hmr {

/// Any of these may be empty.
struct Jotting {
    std::string line;
    /// The place in the log of a roll, and what it was for, such as "to calm the mule".
    std::optional<int> roll;
    std::string aim;
    std::string place;
    std::string secret;
};

/// Returns the places in the log of the latest plain rolls that have no aim, from the newest.
std::vector<int> rollsWithoutAim(const Campaign& campaign);

Command jot(Jotting jotting);

} // namespace hmr

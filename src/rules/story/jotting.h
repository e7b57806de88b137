#pragma once

#include "rules/campaign/command.h"

#include <string>

// The GM's own lines in the log, from which the recap tells the evening.

namespace hmr {

/// Any of these may be empty.
struct Jotting {
    std::string line;
    /// What the last roll was for, such as "to calm the mule".
    std::string aim;
    std::string place;
    std::string secret;
};

/// Returns the newest plain roll of this game session, unless it already has an aim or is long past.
const Event* rollWithoutAim(const Campaign& campaign);

Command jot(Jotting jotting);

} // namespace hmr

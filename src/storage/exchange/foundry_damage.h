#pragma once

#include "rules/character/arms_tables.h"

#include <string>
#include <vector>

namespace hmr::storage {

struct FoundryDamage {
    Amount shock;
    Amount killing;
    /// The terms and remarks that our weapons cannot express, as they were written.
    std::vector<std::string> unread;
};

/// Reads "Width+1 Killing, 1 Shock", whose terms may also be joined by "+" or "and".
FoundryDamage readFoundryDamage(const std::string& text);

} // namespace hmr::storage

#pragma once

#include "rules/character/character_rules.h"

#include <string>
#include <vector>

namespace hmr {

/// One line of a sheet that differs between two versions of it.
struct Change {
    std::string what;
    std::string before;
    std::string after;
    bool operator==(const Change&) const = default;
};

std::vector<Change> changesBetween(const Character& before, const Character& after,
                                   const CharacterRules& rules);

} // namespace hmr

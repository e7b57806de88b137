#pragma once

#include "rules/character/character_rules.h"

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// One line of a sheet, which can be compared between versions and copied from one to another.
struct SheetPart {
    enum class Kind {
        /// The player writes this part.
        Written,
        /// This part is chosen in the builder, or bought with XP.
        Built,
        /// This part comes and goes in play, as money does.
        Owned,
        /// Only play at the GM's table changes this part, as with wounds.
        Played
    };

    /// Distinguishes two parts with the same name.
    std::string id;
    std::string name;
    Kind kind = Kind::Built;
    /// Returns the part's text, which is empty for a version that lacks the part.
    std::function<std::string(const Character&)> text;
    std::function<bool(const Character&, const Character&)> same;
    std::function<void(Character& to, const Character& from)> copy;

    /// For a part that XP can buy, recognises its purchases by their names in the XP entries.
    std::function<bool(std::string_view purchase)> boughtBy;
    /// For a part that each purchase raises by a step, returns the number of steps.
    std::function<int(const Character&)> level;
    /// Applies both changes to `base` and returns true, if the two changes are compatible.
    std::function<bool(Character& to, const Character& base, const Character& first, const Character& second)>
        combine;
};

/// Returns every part that either version has, but for the XP entries. A row comes before its details.
std::vector<SheetPart> partsOf(const Character& a, const Character& b, const CharacterRules& rules);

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

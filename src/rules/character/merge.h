#pragma once

#include "core/conflict.h"
#include "rules/character/character_rules.h"

#include <optional>

namespace hmr {

/// Two versions of one sheet, and the last version that both of them came from.
struct SheetVersions {
    std::optional<Character> base;
    /// The version with the latest changes from play at the GM's table.
    Character played;
    Character home;
    /// Says which side of the import `played` is.
    Version playedIs = Version::Here;
};

/// Keeps both sides' changes, with each purchase charged once. With no base, `played` wins. A part with an
/// unanswered conflict keeps its value from the base, or else from `played`.
Character mergeSheets(SheetVersions versions, Conflicts& conflicts, const CharacterRules& rules);

} // namespace hmr

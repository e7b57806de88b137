#pragma once

#include "core/conflict.h"
#include "rules/character/character_rules.h"

#include <optional>

namespace hmr {

/// Two versions of one sheet, and the last version that both of them came from.
struct SheetVersions {
    std::optional<Character> base;
    /// This one has the latest word from the GM's table.
    Character played;
    Character home;
    /// Says which side of the import `played` is.
    Version playedIs = Version::Here;
};

/// Keeps both sides' changes, with each purchase charged once. With no base, what was played stands. A part
/// whose conflict is unanswered stays as it is in the base, or else as played.
Character mergeSheets(SheetVersions versions, Conflicts& conflicts, const CharacterRules& rules);

} // namespace hmr

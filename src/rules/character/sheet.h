#pragma once

#include "core/report.h"
#include "rules/character/character_rules.h"

namespace hmr {

/// His sheet, for a player's eyes: GM notes are never on it.
Report::Sheet characterSheet(const Character& character, const CharacterRules& rules);

/// A sheet to fill in with a pencil.
Report::Sheet blankSheet(const CharacterRules& rules);

} // namespace hmr

#pragma once

#include "core/report.h"
#include "rules/character/character_rules.h"

namespace hmr {

/// Returns the printable sheet for a player, which never includes GM notes.
Report::Sheet characterSheet(const Character& character, const CharacterRules& rules);

/// Returns a sheet to fill in with a pencil.
Report::Sheet blankSheet(const CharacterRules& rules);

} // namespace hmr

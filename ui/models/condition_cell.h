#pragma once

#include "rules/character/character.h"
#include "rules/character/character_rules.h"
#include "ui/models/cell.h"

namespace hmr::ui {

/// His worst location as a track, with the worst that is wrong with him as a badge.
Cell conditionCell(const Character& character, const CharacterRules& rules);

/// Lost, in crisis or damaged. A sound one has none.
Badge badgeOf(const Reputation& reputation);

} // namespace hmr::ui

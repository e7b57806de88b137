#pragma once

#include "rules/character/character.h"
#include "rules/character/character_rules.h"
#include "ui/models/cell.h"

namespace hmr::ui {

/// Returns a cell with the character's gravest wound as a track, and his worst condition as a badge.
Cell conditionCell(const Character& character, const CharacterRules& rules);

/// Returns a badge for a Reputation that is lost, in crisis or damaged, and otherwise an empty badge.
Badge badgeOf(const Reputation& reputation);

} // namespace hmr::ui

#pragma once

#include "rules/character/character_rules.h"

namespace hmr {

/// The location's boxes, with any that his Advantages add.
int boxesAt(const Character& character, const LocationInfo& location, const CharacterRules& rules);
Wound woundAt(const Character& character, const LocationId& location);

/// Marks a location by hand. What does not fit in its boxes is dropped, Shock first.
void setWound(Character& character, const LocationId& location, Wound wound, const CharacterRules& rules);

/// Trims his wounds to his boxes, after he has lost some.
void fitWounds(Character& character, const CharacterRules& rules);

/// His torso is full.
bool dazed(const Character& character, const CharacterRules& rules);

/// His head or torso is all Killing.
bool dead(const Character& character, const CharacterRules& rules);
Figure figureOf(const Character& character, const CharacterRules& rules);

} // namespace hmr

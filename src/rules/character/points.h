#pragma once

#include "rules/character/character_rules.h"

namespace hmr {

/// Returns the points spent on building the character.
Explained pointsSpent(const Character& character, const CharacterRules& rules);

/// Returns the dice of that kind that count against his allowance: all but those that an Advantage gave.
int reputationDice(const Character& character, ReputationKind kind);

/// Returns every XP award and purchase. The total is the XP left to spend.
Explained experience(const Character& character);

} // namespace hmr

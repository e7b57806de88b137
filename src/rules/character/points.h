#pragma once

#include "rules/character/character_rules.h"

namespace hmr {

/// What he cost to build.
Explained pointsSpent(const Character& character, const CharacterRules& rules);

/// The dice of that kind that count against his allowance: all but those that an Advantage gave.
int reputationDice(const Character& character, ReputationKind kind);

/// Every award and outlay; the total is what he has to spend.
Explained experience(const Character& character);

} // namespace hmr

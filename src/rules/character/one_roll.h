#pragma once

#include "core/context.h"
#include "rules/character/character_rules.h"

namespace hmr {

/// Returns the prompt for his one roll, which needs every die.
RollPrompt oneRollPrompt(const Character& character, const CharacterRules& rules);

/// Builds him afresh from one roll: each set is a career, and each waste die a life event, which the player
/// may swap afterwards for another on the same face. Every die is worth the same points.
void createByOneRoll(Character& character, const CharacterRules& rules, Context& context);

} // namespace hmr

#pragma once

#include "rules/character/character_rules.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// What an action asks of a man. `Present` asks that his player be at the table too.
enum class Requirement { Awake, BothHands, Walking, Present };

/// Returns why his state forbids such an action, as words to follow his name, or none if it does not.
std::optional<std::string> whyUnfit(const Character& character, Requirement requirement,
                                    const CharacterRules& rules);

std::vector<const LocationInfo*> uselessLegs(const Character& character, const CharacterRules& rules);

/// Returns why he can command no troops, as words to follow his name, or none if he can.
std::optional<std::string> whyOutOfTheWar(const Character& character);

} // namespace hmr

#pragma once

#include "rules/character/character_rules.h"

#include <string>

namespace hmr {

/// Sets the Advantage's level and adds any Reputations that it brings. Level 0 removes both.
void setAdvantage(Character& character, const AdvantageId& id, int level, const CharacterRules& rules);
int advantageLevel(const Character& character, const AdvantageId& id);
int costOf(const AdvantageInfo& info, int level);

/// Returns the Advantage's name and any level, such as "Wealth 2", "Hard as Nails".
std::string nameOf(const Advantage& advantage, const CharacterRules& rules);

/// Returns the Advantage's effect, with any detail that the player wrote in.
std::string effectOf(const Advantage& advantage, const CharacterRules& rules);
std::string nameOf(const Problem& problem, const CharacterRules& rules);
std::string effectOf(const Problem& problem, const CharacterRules& rules);

} // namespace hmr

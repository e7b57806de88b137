#pragma once

#include "rules/character/character_rules.h"

#include <string>

namespace hmr {

/// Takes it at that level, with any Reputations that it brings; level 0 gives it up, and them with it.
void setAdvantage(Character& character, const AdvantageId& id, int level, const CharacterRules& rules);
int advantageLevel(const Character& character, const AdvantageId& id);
int costOf(const AdvantageInfo& info, int level);

/// "Wealth 2", "Hard as Nails".
std::string nameOf(const Advantage& advantage, const CharacterRules& rules);

/// What it does, with whatever the player has written in.
std::string effectOf(const Advantage& advantage, const CharacterRules& rules);
std::string nameOf(const Problem& problem, const CharacterRules& rules);
std::string effectOf(const Problem& problem, const CharacterRules& rules);

} // namespace hmr

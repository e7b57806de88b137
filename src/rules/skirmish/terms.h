#pragma once

#include "rules/skirmish/skirmish.h"

#include <string>
#include <string_view>

namespace hmr {

Explained threatOf(const SkirmishTerms& terms, const SkirmishRules& rules);
/// Returns the skirmish's Difficulty, which is also the number of rounds that it lasts.
Explained difficultyOf(const SkirmishTerms& terms, const SkirmishRules& rules);
/// Returns the pool that each man faces at the start.
Explained enemyDiceOf(const SkirmishTerms& terms, const SkirmishRules& rules);
bool frightens(const SkirmishTerms& terms, const SkirmishRules& rules);

SkirmishTerms usualTerms(const SkirmishRules& rules);
/// Makes the enemy that kind of troops, with its usual weapons.
void setEnemyTroop(SkirmishTerms& terms, const SkirmishRules::Troop& troop);
/// Returns the enemy commander for a Tactics roll of this width.
const SkirmishRules::Leader& leaderFor(int width, const SkirmishRules& rules);

/// Returns the objective, or a stand-in while there is none.
std::string titleOf(const Skirmish& skirmish);
std::string enemyOf(const SkirmishTerms& terms, const SkirmishRules& rules);
std::string_view nameOf(Ending ending);

} // namespace hmr

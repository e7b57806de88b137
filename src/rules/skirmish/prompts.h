#pragma once

#include "rules/skirmish/duties.h"

#include <string>

namespace hmr {

/// Returns the man's action in words, such as "Fires Brown Bess twice", "Leads".
std::string describe(const SkirmishView& view, const Skirmisher& man, Duty duty);
/// Returns the man's pool and, with `inWords`, its purpose, odds and risks.
RollPrompt promptOf(const SkirmishView& view, const Skirmisher& man, Duty duty, bool inWords = true);
/// Returns the dice of the pool that faces him; in the finale, those of the enemy's commander.
RollPrompt enemyPromptOf(const SkirmishView& view, const Skirmisher& man, bool inWords = true);
/// Returns the chance of victory, were the finale rolled with this pool.
double chanceOfVictory(const SkirmishView& view, const Pool& pool);

} // namespace hmr

#pragma once

#include "rules/skirmish/duties.h"

#include <string>

namespace hmr {

/// "Fires Brown Bess twice", "Leads".
std::string describe(const SkirmishView& view, const Skirmisher& man, Duty duty);
/// His pool, and for a listener what it is for, its odds and its risks.
RollPrompt promptOf(const SkirmishView& view, const Skirmisher& man, Duty duty, bool inWords = true);
/// The dice of the pool that faces him; in the finale, those of the enemy's commander.
RollPrompt enemyPromptOf(const SkirmishView& view, const Skirmisher& man, bool inWords = true);
/// The chance of victory, were the finale rolled with this pool.
double chanceOfVictory(const SkirmishView& view, const Pool& pool);

} // namespace hmr

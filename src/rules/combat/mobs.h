#pragma once

#include "rules/combat/combat_draft.h"

#include <vector>

namespace hmr {

/// Returns a mob's sets, widest first. One that is too wide splits into as few, as even, parts as it can.
Sets mobSets(const Roll& roll, const CombatRules& rules);
/// Returns the same sets, highest first and then widest.
Sets mobSetsByHeight(const Roll& roll, const CombatRules& rules);
/// Logs each set of a mob's roll that is too wide, and the sets that it counts as.
void tellOfSplits(Context& context, const Roll& roll, const CombatRules& rules);

bool dropsMan(Set set, int threat);
void dropMan(const CombatDraft& draft, FighterId mob);

/// Makes a Morale attack on the mob. If the rating beats its Threat, that many of its members flee.
void moraleAttack(const CombatDraft& draft, FighterId mob, int rating);

} // namespace hmr

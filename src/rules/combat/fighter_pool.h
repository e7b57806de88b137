#pragma once

#include "core/context.h"
#include "rules/combat/combat_view.h"

namespace hmr {

enum class RollNeed { None, Optional, Required };

/// Whether his declaration calls for dice. A reloading roll is his to take or leave.
RollNeed rollNeed(const CombatView& view, const Fighter& fighter);

/// True if he has a roll to make, or to decline, and has not made it.
bool awaited(const CombatView& view, const Fighter& fighter);

/// Returns his declaration as the dice bar would hold it, without whatever no longer applies.
Roller rollerOf(const CombatView& view, const Fighter& fighter);
Pool poolOf(const CombatView& view, const Fighter& fighter);

/// Returns his pool, what it is for, and what a failure risks.
RollPrompt promptOf(const CombatView& view, const Fighter& fighter);

/// True if a low failure would foul his load or break his blade, so that the top die matters.
bool risksMishap(const CombatView& view, const Fighter& fighter);
std::string mishapText(const CombatView& view, const Fighter& fighter);

/// True if the range is long enough for the shot to be partly spent.
bool atLongRange(const WeaponInfo& weapon, int yards, const CombatRules& rules);

} // namespace hmr

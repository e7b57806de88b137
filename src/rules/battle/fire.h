#pragma once

#include "rules/battle/units.h"

#include <string_view>

namespace hmr {

enum class GunRange { Close, Medium, Long };

std::string_view nameOf(GunRange band);
/// Returns one die for every `figuresPerDie` fighting figures, rounded down, and at least one.
Explained diceForFigures(const Unit& unit, int figuresPerDie, Origin origin);
Explained volleyDice(const Unit& unit, const BattleRules& rules);
Explained gunDice(const Unit& unit, const BattleRules& rules);

// Fires a volley, after asking for the target and the range. The unit may hold its fire.
void fireVolley(const BattleDraft& draft, UnitId id);
/// Fires a battery, after asking for the target, the range and the units near the target.
void fireGuns(const BattleDraft& draft, UnitId id);
/// Rolls `dice` as musketry against the target, without asking for a target or range.
void shoot(const BattleDraft& draft, UnitId id, UnitId target, const Explained& dice);

} // namespace hmr

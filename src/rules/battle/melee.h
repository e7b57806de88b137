#pragma once

#include "rules/battle/units.h"

namespace hmr {

Explained meleeDice(const BattleView& view, const Unit& unit);
Explained meleeNeeds(const BattleView& view, const Unit& unit, const Unit& foe);
/// Returns the clash between these units, or refuses the command if it has ended.
Clash& clashOf(const BattleDraft& draft, UnitId attacker, UnitId defender);
void fightMelee(const BattleDraft& draft, UnitId attackerId, UnitId defenderId);

} // namespace hmr

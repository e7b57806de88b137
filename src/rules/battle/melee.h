#pragma once

#include "rules/battle/units.h"

namespace hmr {

Explained meleeDice(const BattleView& view, const Unit& unit);
Explained meleeNeeds(const BattleView& view, const Unit& unit, const Unit& foe);
/// Refuses the command if the two are no longer at blows.
Clash& clashOf(const BattleDraft& draft, UnitId attacker, UnitId defender);
void fightMelee(const BattleDraft& draft, UnitId attackerId, UnitId defenderId);

} // namespace hmr

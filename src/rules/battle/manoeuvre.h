#pragma once

#include "rules/battle/units.h"

namespace hmr {

/// Returns the unit's whole move this turn, in inches, less the half moves that it has spent.
Explained moveOf(const BattleView& view, const Unit& unit, bool charging = false);

/// Records how far the unit has now gone this turn. An ordre mixte moves as one.
void moveUnit(const BattleDraft& draft, UnitId id, int inches);
void changeOrder(const BattleDraft& draft, UnitId id, Order order);
void crossRoughGround(const BattleDraft& draft, UnitId id);
/// Asks for the two battalions that go in column on either side of this one.
void formMixte(const BattleDraft& draft, UnitId centre);
void formLineUnbidden(const BattleDraft& draft, UnitId id);
Objections objectionsToCharging(const BattleView& view, const Unit& unit);
/// Asks for the charge's target and the gap, and for cavalry every other unit in their path.
void declareCharge(const BattleDraft& draft, UnitId id);
void recall(const BattleDraft& draft, UnitId id);

} // namespace hmr

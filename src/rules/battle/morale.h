#pragma once

#include "rules/battle/units.h"

#include <string>

namespace hmr {

/// Returns the d6 score that the unit needs to pass a morale test.
Explained moraleOf(const BattleView& view, const Unit& unit);
double chanceOfPassing(const BattleView& view, const Unit& unit);
/// Returns the reason for a morale test, such as "for artillery losses".
std::string reasonFor(Trial trial);

/// Rolls a morale test and returns whether the unit passed. `risk` describes what failing means.
bool passesMorale(const BattleDraft& draft, UnitId id, const std::string& why, const std::string& risk);
/// Rolls the first morale test that the unit owes.
void testForLosses(const BattleDraft& draft, UnitId id);
void testToClose(const BattleDraft& draft, UnitId id);
void testToStand(const BattleDraft& draft, UnitId id);
// `closeIn` applies a passed test to close, and `standFirm` a passed test to stand.
void closeIn(const BattleDraft& draft, UnitId id);
void standFirm(const BattleDraft& draft, UnitId id);

} // namespace hmr

#pragma once

#include "rules/battle/units.h"

#include <string>

namespace hmr {

/// The d6 that it needs.
Explained moraleOf(const BattleView& view, const Unit& unit);
double chanceOfPassing(const BattleView& view, const Unit& unit);
/// "for artillery losses".
std::string reasonFor(Trial trial);

/// `risk` says what failing means.
bool passesMorale(const BattleDraft& draft, UnitId id, const std::string& why, const std::string& risk);
/// The first test that it owes.
void testForLosses(const BattleDraft& draft, UnitId id);
void testToClose(const BattleDraft& draft, UnitId id);
void testToStand(const BattleDraft& draft, UnitId id);
// What follows from passing those two.
void closeIn(const BattleDraft& draft, UnitId id);
void standFirm(const BattleDraft& draft, UnitId id);

} // namespace hmr

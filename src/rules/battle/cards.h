#pragma once

#include "core/report.h"
#include "rules/battle/units.h"

#include <string>

namespace hmr {

/// Returns the unit's special rules, such as "May skirmish, Old Guard".
std::string specialRulesOf(const Unit& unit);
/// Returns the unit's real size and frontage, such as "600 men, 180 mm in one rank".
std::string scaleOf(const Unit& unit, const BattleFigures& figures);
Report::Table distinctionsTable(const BattleRules& rules);
/// Returns the figures for moving, firing and morale, as tables.
std::vector<Report::Block> figureTables(const BattleFigures& figures);
/// Returns a card for each player.
std::vector<Report::Sheet> brigadeCards(const BattleView& view);

} // namespace hmr

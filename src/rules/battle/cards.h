#pragma once

#include "core/report.h"
#include "rules/battle/units.h"

#include <string>

namespace hmr {

/// "May skirmish, Old Guard".
std::string specialRulesOf(const Unit& unit);
/// "600 men, 180 mm in one rank".
std::string scaleOf(const Unit& unit, const BattleFigures& figures);
Report::Table distinctionsTable(const BattleRules& rules);
/// A card for each brigade, two abreast.
Report::Sheet brigadeCards(const BattleView& view);

} // namespace hmr

#pragma once

#include "rules/battle/units.h"

#include <optional>
#include <string_view>

namespace hmr {

enum class RangeBand { Close, Medium, Long };

std::string_view nameOf(RangeBand band);
/// None beyond the stick.
std::optional<RangeBand> bandAt(double inches, const BattleFigures& figures);
/// A die for so many fighting figures, rounded down, and at least one.
Explained diceForFigures(const Unit& unit, int figuresPerDie, Origin origin);
Explained volleyDice(const Unit& unit, const BattleRules& rules);
Explained gunDice(const Unit& unit, const BattleRules& rules);
/// What each die needs against that target.
Explained needsAgainst(Explained needs, const Unit& target, const BattleFigures& figures);

// Each asks for its target and its range. A unit may hold its fire.
void fireVolley(const BattleDraft& draft, UnitId id);
/// It asks too for the units that are near the target.
void fireGuns(const BattleDraft& draft, UnitId id);
/// Those dice, as musketry, with no question asked.
void shoot(const BattleDraft& draft, UnitId id, UnitId target, const Explained& dice);

} // namespace hmr

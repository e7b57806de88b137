#pragma once

#include "core/report.h"
#include "rules/dice/throws.h"
#include "rules/warband/warband.h"

#include <string>
#include <string_view>
#include <vector>

namespace hmr {

std::string titleOf(const Warband& warband);
std::string titleOf(const Hero& hero);
std::string_view nameOf(Drill drill);

Explained poolOf(const Hero& hero, const WarbandRules& rules);
Explained spentBy(const Hero& hero, const WarbandRules& rules);
/// Returns the reasons why the warband's list is not legal.
Objections faultsOf(const Warband& warband, const WarbandRules& rules);
/// Returns a sentence for each of the nation's traits, with its figures.
std::vector<std::string> traitsOf(const People& people, const WarbandFigures& figures);
/// Returns a new squad with its troop's usual weapon.
Squad newSquad(SquadId id, const WarTroopId& troop, const WarbandRules& rules);

Report::Table troopsTable(const WarbandRules& rules);
Report::Sheet listSheet(const Warband& warband, const WarbandRules& rules);

} // namespace hmr

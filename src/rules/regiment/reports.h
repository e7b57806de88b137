#pragma once

#include "core/report.h"
#include "rules/regiment/career_draft.h"

#include <string>

namespace hmr {

/// Returns a summary, such as "Black Watch · social level 5 · military ability 3 · 2 mentions".
std::string careerSummary(const ArmyView& view, const Character& man);
/// Returns the service record for his character sheet.
Report::Band serviceRecord(const ArmyView& view, const Character& man);
/// Returns the admission requirement, such as "4+ at level 9", "Anyone" or "From level 7".
std::string admissionText(const RegimentInfo& regiment);
Report::Table regimentsTable(const RegimentRules& rules);
/// Returns the d6 needed at each social level, for the regiments that roll.
Report::Table admissionTable(const RegimentRules& rules);
Report::Table fortunesTable(const RegimentRules& rules);
/// Returns the regiments, and who holds each post in them.
Report::Sheet armyListSheet(const ArmyView& view);

} // namespace hmr

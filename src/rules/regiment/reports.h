#pragma once

#include "core/report.h"
#include "rules/regiment/career_draft.h"

#include <string>

namespace hmr {

/// Returns the service record for his character sheet.
Report::Band serviceRecord(const ArmyView& view, const Character& man);
/// Returns the admission requirement, such as "4+ at level 9", "Anyone" or "From level 7".
std::string admissionText(const RegimentInfo& regiment);
Report::Table regimentsTable(const RegimentRules& rules);
Report::Table fortunesTable(const RegimentRules& rules);
/// Returns the regiments, and who holds each post in them.
Report::Sheet armyListSheet(const ArmyView& view);

} // namespace hmr

#pragma once

#include "core/report.h"
#include "rules/campaign/rule_text.h"
#include "rules/campaign/rulebook.h"

namespace hmr {

/// Returns the table for display, without its retired rows.
Report::Table tableOf(RuleTable table, const RulesInForce& rules);

} // namespace hmr

#pragma once

#include "core/report.h"
#include "rules/campaign/rule_text.h"
#include "rules/campaign/rulebook.h"

namespace hmr {

/// Hidden rows are left out.
Report::Table tableOf(RuleTable table, const RulesInForce& rules);

} // namespace hmr

#pragma once

#include "core/report.h"
#include "rules/campaign/rule_text.h"
#include "rules/campaign/rulebook.h"

#include <optional>
#include <string>
#include <string_view>

namespace hmr {

// The rules in our own words, with the figures and tables that are in force.

/// Returns the text with each `{figure}` filled in.
std::string textOf(const RuleText& rule, const RulesInForce& rules);

/// Returns the rule as a printable paragraph, with its title marked if the rule is ours or unconfirmed.
Report::Paragraph paragraphOf(const RuleText& rule, const RulesInForce& rules);
inline constexpr std::string_view marksLegend =
    "† this app’s ruling, not the authors’ · ‡ Reign, unconfirmed";

/// Returns the rule's table, or none if it has none.
std::optional<Report::Table> tableOf(const RuleText& rule, const RulesInForce& rules);

/// Returns the rule behind one term of an explanation, such as "dazed" or "Brown Bess".
const RuleText& ruleFor(std::string_view term, const RulesInForce& rules);

/// Returns the table for display, without its retired rows.
Report::Table tableOf(RuleTable table, const RulesInForce& rules);

} // namespace hmr

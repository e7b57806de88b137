#pragma once

#include "rules/campaign/views.h"
#include "rules/commands/command.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

/// Returns a command that runs a rule on the skirmish that is on the table.
Command inSkirmish(std::string label, std::function<void(const SkirmishDraft&)> rule,
                   std::string mergeKey = {});
/// Edits of the same `field` in a row undo as one.
Command editTerms(std::string label, std::function<void(SkirmishTerms&)> change,
                  const std::string& field = {});

/// Keeps the forecast for the skirmish that is about to begin. It undoes with the step that has this key.
Command keepForecasts(std::vector<ForecastSummary> forecasts);
inline constexpr std::string_view beginningKey = "skirmish.begin";

Command setUpSkirmish(SkirmishId id);
/// Makes this skirmish the current one. With no id, puts the current one aside.
Command takeUpSkirmish(std::optional<SkirmishId> id);
Command deleteSkirmish(SkirmishId id);
/// Returns the command that Enter runs now, labelled for the undo menu.
Command proceedInSkirmish(const Campaign& campaign);

} // namespace hmr

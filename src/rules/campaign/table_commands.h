#pragma once

#include "rules/campaign/command.h"
#include "rules/gambling/play.h"
#include "rules/skirmish/skirmish_draft.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

/// Returns a command that runs a rule on the skirmish that is on the table.
Command inSkirmish(std::string label, std::function<void(const SkirmishDraft&)> rule,
                   std::string mergeKey = {});
/// Returns a view of the current skirmish, if any. The view refers into `campaign`.
std::optional<SkirmishView> skirmishOf(const Campaign& campaign);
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

/// Returns a command that runs a rule on the card table.
Command atCards(std::string label, std::function<void(const GamblingDraft&)> rule, std::string mergeKey = {});
CardView cardsOf(const Campaign& campaign);

} // namespace hmr

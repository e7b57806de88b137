#pragma once

#include "rules/combat/forecast.h"
#include "rules/skirmish/skirmish_draft.h"

#include <cstdint>
#include <string>

namespace hmr {

/// Returns the forecast's totals, labelled with the name of the rules that were used.
ForecastSummary summaryOf(const Forecast& forecast, std::string rules);

/// Plays a skirmish that is ready to begin `runs` times, by the rules that the table uses, with plain
/// tactics. Triumphs count as wins, and routs as losses. The same seed gives the same answer.
Forecast forecastOf(const SkirmishView& start, int runs, std::uint64_t seed);

} // namespace hmr

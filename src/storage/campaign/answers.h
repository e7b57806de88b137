#pragma once

#include "rules/combat/forecast.h"
#include "rules/dice/odds.h"
#include "storage/campaign/campaign_file.h"

#include <string>
#include <vector>

namespace hmr::storage {

// The JSON that `hmr --json` prints. Users' scripts rely on these names.

std::string rollJson(const Roll& roll, bool success);
std::string chanceJson(double chance);
std::string contestJson(const Odds& odds);
std::string forecastJson(const Forecast& forecast);
std::string fightForecastJson(const Forecast& forecast);
std::string checkJson(const Loaded& loaded, const std::vector<std::string>& warnings);

} // namespace hmr::storage

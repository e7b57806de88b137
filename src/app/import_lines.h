#pragma once

#include "storage/exchange/intake.h"

#include <string>
#include <vector>

namespace hmr::app {

// These say what an import would do, with a line for each thing.

std::vector<std::string> describe(const storage::Intake& intake, const Campaign& campaign);
std::vector<std::string> describe(const RulesInForce& rules, const Campaign& campaign);

} // namespace hmr::app

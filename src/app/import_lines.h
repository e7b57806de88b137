#pragma once

#include "storage/exchange/intake.h"

#include <string>
#include <vector>

namespace hmr::app {

// The `describe` functions list what an import would do, one line for each change.

std::vector<std::string> describe(const storage::Intake& intake, const Campaign& campaign);
std::vector<std::string> describe(const RulesInForce& rules, const Campaign& campaign);

} // namespace hmr::app

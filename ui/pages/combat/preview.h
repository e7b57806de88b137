#pragma once

#include "rules/campaign/command.h"

#include <vector>

namespace hmr::ui {

/// Appends to a step's preview the odds of each new roll that the step would make due.
void addNewRolls(std::vector<Span>& lines, const Campaign& before, const Campaign& after);

} // namespace hmr::ui

#pragma once

#include "rules/campaign/command.h"

#include <vector>

namespace hmr::ui {

/// The odds of each roll that a step would leave owing, as lines to follow its preview.
void addNewRolls(std::vector<Span>& lines, const Campaign& before, const Campaign& after);

} // namespace hmr::ui

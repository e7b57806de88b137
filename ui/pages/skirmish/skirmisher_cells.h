#pragma once

#include "rules/skirmish/skirmish_draft.h"
#include "ui/models/cell.h"

#include <vector>

namespace hmr::ui {

/// Returns a man's row in a skirmish that has begun.
std::vector<Cell> skirmisherCells(const SkirmishView& view, const Skirmisher& man);

} // namespace hmr::ui

#pragma once

#include "rules/combat/combat_view.h"
#include "ui/models/cell.h"

#include <vector>

namespace hmr::ui {

/// Returns a fighter's row: his name, what he is doing, his range, pool and sets, load and wounds.
std::vector<Cell> fighterCells(const CombatView& view, const Fighter& fighter);

} // namespace hmr::ui

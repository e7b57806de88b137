#pragma once

#include "rules/combat/combat_view.h"
#include "ui/models/cell.h"
#include "ui/pages/page_context.h"

#include <QWidget>

#include <vector>

namespace hmr::ui {

/// Makes the page that shows the current fight or, if there is none, the waiting fights.
QWidget* combatPage(PageContext pageContext);

/// Returns a fighter's row: his name, what he is doing, his range, pool and sets, load and wounds.
std::vector<Cell> fighterCells(const CombatView& view, const Fighter& fighter);

/// Returns one line, for the GM alone, that says what the fight on the table is likely to cost. A click opens
/// each man's chances. It needs about 420 pixels across, and shortens its words to fit less.
QWidget* fightForecast(PageContext pageContext);

} // namespace hmr::ui

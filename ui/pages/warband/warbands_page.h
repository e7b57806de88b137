#pragma once

#include "rules/commands/warbands.h"
#include "rules/warband/lists.h"
#include "ui/pages/game_page.h"

namespace hmr::ui {

QWidget* warbandsPage(PageContext pageContext);
QWidget* warbandListTab(PageContext pageContext, const Picked<Warband>& picked);
QWidget* encounterTab(PageContext pageContext);

} // namespace hmr::ui

#pragma once

#include "ui/pages/page_context.h"

#include <QMenu>
#include <QWidget>

namespace hmr::ui {

/// Fills the menu for wounding and healing a character, and the GM's rulings on him, in or out of a fight.
void fillCareMenu(QMenu& menu, PageContext pageContext, QWidget& parent, CharacterId who);

} // namespace hmr::ui

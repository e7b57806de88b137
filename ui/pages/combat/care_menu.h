#pragma once

#include "ui/pages/page_context.h"

#include <QMenu>
#include <QWidget>

namespace hmr::ui {

/// All that can be done to a man's body, in a fight or out of one: wounding, healing and the GM's rulings.
void fillCareMenu(QMenu& menu, PageContext pageContext, QWidget& parent, CharacterId who);

} // namespace hmr::ui

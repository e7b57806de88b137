#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Makes the dice bar's chips for the selected man at a fight, a skirmish or cards, each with its key.
QWidget* rowChips(PageContext pageContext, Game game);

/// Shows the pending rolls and harms on every page until they are settled. It is empty while there are none.
QWidget* toDoLine(PageContext pageContext);

} // namespace hmr::ui

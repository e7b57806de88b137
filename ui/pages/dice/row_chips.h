#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Makes the dice bar's chips for the man in hand at a fight, a skirmish or cards, each with its key.
QWidget* rowChips(PageContext pageContext, Game game);

} // namespace hmr::ui

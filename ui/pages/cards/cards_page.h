#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Makes the card table: who is playing, for what, and where the pot goes.
QWidget* cardsPage(PageContext pageContext);

} // namespace hmr::ui

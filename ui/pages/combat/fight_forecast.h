#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Returns one line, for the GM alone, that says what the fight on the table is likely to cost. A click opens
/// each man's chances. It needs about 420 pixels across, and shortens its words to fit less.
QWidget* fightForecast(PageContext pageContext);

} // namespace hmr::ui

#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// The campaign's date, time and game session, and the menu that moves them on.
QWidget* clockButton(PageContext pageContext);

} // namespace hmr::ui

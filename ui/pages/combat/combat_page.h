#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Makes the page that shows the current fight or, if there is none, the waiting fights.
QWidget* combatPage(PageContext pageContext);

} // namespace hmr::ui

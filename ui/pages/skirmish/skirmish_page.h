#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Makes the page that shows the current skirmish or, if there is none, the others.
QWidget* skirmishPage(PageContext pageContext);

} // namespace hmr::ui

#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Shows the Reputations that tie people and groups together, as a diagram and as a list.
QWidget* webPage(PageContext pageContext);

} // namespace hmr::ui

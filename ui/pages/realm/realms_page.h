#pragma once

#include "ui/pages/board.h"

#include <QWidget>

namespace hmr::ui {

QWidget* realmsPage(PageContext pageContext);

} // namespace hmr::ui

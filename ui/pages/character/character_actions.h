#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Makes the Character menu work, whether or not its page has been built yet.
void connectCharacterActions(PageContext pageContext, QWidget& window);

} // namespace hmr::ui

#pragma once

#include "ui/pages/desk.h"

#include <QWidget>

namespace hmr::ui {

/// Makes the Character menu work, whether or not its page has been built yet.
void connectCharacterActions(Desk desk, QWidget& window);

} // namespace hmr::ui

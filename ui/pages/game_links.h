#pragma once

#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

/// Shows the page and tab on which a companion game is played. Careers are shown at the summer campaign.
void showGame(PageContext pageContext, Game game, const QWidget& window);

/// Has each move that opens one game from another turn to that game's page, and has Enter open a move's
/// preview.
void linkGames(PageContext pageContext, QWidget& window);

} // namespace hmr::ui

#pragma once

#include "ui/pages/board.h"
#include "ui/pages/page_context.h"

#include <QWidget>

namespace hmr::ui {

// These pages share no declarations with other files, and so have no headers of their own.

/// Makes the card table: who is playing, for what, and where the pot goes.
QWidget* cardsPage(PageContext pageContext);

/// The exact odds of every pool, against each Difficulty and against every other pool.
QWidget* oddsPage(PageContext pageContext);

/// Shows the Reputations that tie people and groups together, as a diagram and as a list.
QWidget* webPage(PageContext pageContext);

QWidget* realmsPage(PageContext pageContext);

} // namespace hmr::ui

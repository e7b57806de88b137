#pragma once

#include "ui/pages/page_context.h"

#include <QMenu>
#include <QWidget>

namespace hmr::ui {

/// Connects the actions that make missions, people and places, and turns the pages as a mission is played.
void connectStoryActions(PageContext pageContext, QWidget& window);

/// Adds an item for each adventure that comes with the app, which adds it to the campaign.
void addReadyAdventures(QMenu& menu, Session& session);

} // namespace hmr::ui

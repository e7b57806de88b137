#pragma once

#include "rules/secrets/players_view.h"

#include <QPainter>
#include <QRectF>
#include <QSizeF>

namespace hmr::ui {

/// The players' screen is laid out on a page of this size, which is then scaled to the window.
inline constexpr QSizeF playersPage(1280, 720);

/// The map's place on the page. Nothing that happens in a fight moves it.
inline constexpr QRectF playersMapFrame(20, 70, 840, 456);

/// Paints all of the page but the map.
void paintPlayersPage(QPainter& painter, const PlayersView& view);

/// Paints a passage to be read aloud, as large as will fit on the page.
void paintPassage(QPainter& painter, const QString& text);

} // namespace hmr::ui

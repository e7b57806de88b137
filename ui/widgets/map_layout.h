#pragma once

#include "ui/widgets/map_token.h"

#include <QPolygonF>
#include <QRectF>

#include <vector>

namespace hmr::ui {

/// Returns the points pushed about `gap` apart. A point with no close neighbour stays where it is, and
/// neighbours keep their order. Points that coincide form files of about `deepest`.
QPolygonF fannedOut(QPolygonF points, double gap, int deepest = 7);

/// Gives each token as much of its label as fits in `room` without covering a token or another label.
void placeLabels(const std::vector<TokenItem*>& tokens, const QRectF& room);

/// Returns the stroke without the points that lie within `tolerance` of a straight line.
QPolygonF simplified(const QPolygonF& stroke, double tolerance);

} // namespace hmr::ui

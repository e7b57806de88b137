#pragma once

#include "rules/realm/peninsula.h"
#include "ui/widgets/theme.h"

#include <QLineF>
#include <QList>
#include <QPolygonF>

class QPainter;

namespace hmr::ui {

QPointF pointOnMap(const Degrees& degrees, std::size_t point = 0);
QColor faded(QColor colour, int alpha);
QColor seaColour(const Colours& inks);

/// The Peninsula's land, rivers and mountains, drawn as an engraver would. Lengths are in miles.
class Engraving {
public:
    explicit Engraving(const Peninsula& peninsula);

    static QRectF sheet() { return {0, 0, peninsulaSize.x, peninsulaSize.y}; }

    /// The outline of each country's mainland, and of each island.
    const QList<QPolygonF>& lands() const { return lands_; }

    void paintLand(QPainter& painter, double pixel, const Colours& inks) const;
    /// Paints what lies over any colouring of the land: mountains, rivers, coasts and the frame.
    void paintFeatures(QPainter& painter, const QRectF& exposed, double pixel, const Colours& inks) const;

private:
    QList<QPolygonF> lands_;
    QList<QPolygonF> rivers_;
    QList<QPolygonF> streams_;
    QPolygonF peaks_;
};

} // namespace hmr::ui

#pragma once

#include "rules/combat/ground.h"

#include <QPainter>
#include <QPointF>
#include <QRectF>

#include <vector>

namespace hmr::ui {

inline QPointF onMap(Point point) {
    return QPoint(point.x, point.y);
}

/// Returns the nearest whole yard.
inline Point onGround(const QPointF& place) {
    return {qRound(qBound<double>(-mostYards, place.x(), mostYards)),
            qRound(qBound<double>(-mostYards, place.y(), mostYards))};
}

/// Paints a ground as an officer would have sketched it. The painter works in yards.
struct GroundSketch {
    struct Piece {
        Feature feature;
        FeatureKind::Look look = FeatureKind::Look::Wall;
        bool operator==(const Piece&) const = default;
    };

    QPainter& painter;
    QRectF area;
    /// The yards in one pixel.
    double pixel;

    /// Paints the stains of the paper, and tufts of grass.
    void paper() const;
    void features(std::vector<Piece> pieces) const;
    /// Solid fog leaves no trace of what it covers. Otherwise it is a veil.
    void fog(const Fog& fog, bool solid) const;
};

} // namespace hmr::ui

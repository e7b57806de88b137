#include "ui/chart/engraving.h"

#include <QPainter>

#include <cmath>

namespace hmr::ui {

namespace {

QList<QPolygonF> outlinesOf(const Landform& form) {
    QList<QPolygonF> outlines;
    for (const Degrees& line : form.lines) {
        QPolygonF& outline = outlines.emplace_back();
        for (std::size_t point = 0; point < line.size() / 2; ++point) {
            outline << pointOnMap(line, point);
        }
    }
    return outlines;
}

/// Returns the places of a range's peaks, in staggered and slightly uneven rows.
QPolygonF peaksIn(const QPolygonF& range) {
    constexpr double apart = 10;
    const QRectF box = range.boundingRect();
    QPolygonF peaks;
    for (int row = 0; row * apart * 0.7 < box.height(); ++row) {
        for (int column = 0; column * apart < box.width(); ++column) {
            const QPointF peak =
                box.topLeft() +
                apart * QPointF(column + 0.5 * (row % 2) + 0.2 * std::sin(row * 7 + column * 3),
                                0.7 * row + 0.15 * std::sin(row * 5 + column * 11));
            if (range.containsPoint(peak, Qt::OddEvenFill)) {
                peaks << peak;
            }
        }
    }
    return peaks;
}

} // namespace

QPointF pointOnMap(const Degrees& degrees, std::size_t point) {
    const Miles miles = onMap(degrees, point);
    return {miles.x, miles.y};
}

QColor faded(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

QColor seaColour(const Colours& inks) {
    const auto mixed = [](int water, int paper) { return (2 * water + paper) / 3; };
    return {mixed(inks.water.red(), inks.parchment.red()), mixed(inks.water.green(), inks.parchment.green()),
            mixed(inks.water.blue(), inks.parchment.blue())};
}

Engraving::Engraving(const Peninsula& peninsula) {
    for (const Landform& country : peninsula.countries) {
        lands_ << outlinesOf(country);
    }
    for (const Landform& river : peninsula.rivers) {
        (river.major ? rivers_ : streams_) << outlinesOf(river);
    }
    for (const Landform& range : peninsula.mountains) {
        for (const QPolygonF& outline : outlinesOf(range)) {
            peaks_ << peaksIn(outline);
        }
    }
}

void Engraving::paintLand(QPainter& painter, double pixel, const Colours& inks) const {
    painter.fillRect(sheet(), seaColour(inks));
    painter.save();
    painter.setClipRect(sheet(), Qt::IntersectClip);
    painter.setPen(Qt::NoPen);
    // Copies of the land, set off to each side, shade the water along the coast.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(faded(inks.water.darker(110), 110));
    for (const QPointF way : {QPointF(1, 1), QPointF(-1, 1), QPointF(1, -1), QPointF(-1, -1)}) {
        for (const QPolygonF& land : lands_) {
            painter.drawPolygon(land.translated(way * 3.5 * pixel));
        }
    }
    painter.setBrush(inks.parchment);
    for (const QPolygonF& land : lands_) {
        painter.drawPolygon(land);
    }
    painter.restore();
}

void Engraving::paintFeatures(QPainter& painter, const QRectF& exposed, double pixel,
                              const Colours& inks) const {
    QList<QLineF> slopes;
    const QRectF near = exposed.adjusted(-6, -6, 6, 6) & sheet();
    for (const QPointF& foot : peaks_) {
        if (const QPointF top = foot - QPointF(0, 4); near.contains(foot)) {
            slopes << QLineF(foot - QPointF(3.8, 0), top) << QLineF(top, foot + QPointF(3.8, 0))
                   << QLineF(top, foot + QPointF(1.1, 0.2)) << QLineF(top, foot + QPointF(2.4, 0.1));
        }
    }
    painter.save();
    painter.setClipRect(sheet(), Qt::IntersectClip);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(faded(inks.sepia, 52), 0.9 * pixel));
    painter.drawLines(slopes);
    for (const auto& [lines, ink] : {std::pair{&streams_, inks.water.darker(112)},
                                     {&rivers_, inks.water.darker(150)},
                                     {&lands_, inks.sepia}}) {
        painter.setPen(QPen(ink, 0.99 * pixel));
        for (const QPolygonF& line : *lines) {
            painter.drawPolyline(line);
        }
    }
    painter.restore();
    // The frame is chequered in degrees.
    const double thick = 4 * pixel;
    const QPointF degree = pointOnMap({1000, 0}) - pointOnMap({0, 1000});
    const QRectF inner = sheet().adjusted(thick, thick, -thick, -thick);
    painter.setPen(QPen(inks.sepia, 0.99 * pixel));
    for (int step = 0; step * degree.x() < sheet().width(); ++step) {
        painter.setBrush(step % 2 == 0 ? inks.sepia : inks.parchment);
        for (const QRectF& part : {QRectF(step * degree.x(), 0, degree.x(), thick),
                                   QRectF(step * degree.x(), inner.bottom(), degree.x(), thick),
                                   QRectF(0, step * degree.y(), thick, degree.y()),
                                   QRectF(inner.right(), step * degree.y(), thick, degree.y())}) {
            if (part.intersects(sheet())) {
                painter.drawRect(part & sheet());
            }
        }
    }
}

} // namespace hmr::ui

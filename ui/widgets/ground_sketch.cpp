#include "ui/widgets/ground_sketch.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QImage>
#include <QPainterPath>
#include <QRadialGradient>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numbers>

namespace hmr::ui {

namespace {

/// Returns a number from -1 to 1 that is always the same for this place, so that the sketch holds still.
double waver(const QPointF& place, unsigned salt) {
    auto bits = static_cast<std::uint32_t>(qRound(place.x() * 8)) * 0x9e3779b1U +
                static_cast<std::uint32_t>(qRound(place.y() * 8)) * 0x85ebca77U + salt * 0xc2b2ae3dU;
    bits = (bits ^ (bits >> 15U)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13U)) * 0x297a2d39U;
    return (bits >> 16U) / 32767.5 - 1;
}

/// Returns the line with its corners rounded, by no more than a few yards.
QPainterPath flowing(const QPolygonF& points) {
    QPainterPath path(points.front());
    for (qsizetype index = 1; index + 1 < points.size(); ++index) {
        const auto towards = [&](const QPointF& other) {
            const QLineF leg(points[index], other);
            return leg.pointAt(std::min(0.5, 5 / std::max(leg.length(), 1.0)));
        };
        path.lineTo(towards(points[index - 1]));
        path.quadTo(points[index], towards(points[index + 1]));
    }
    path.lineTo(points.back());
    return path;
}

struct Sketcher : GroundSketch {
    QPen pen(const QColor& colour, double yards, Qt::PenCapStyle cap = Qt::RoundCap) const {
        return {colour, yards, Qt::SolidLine, cap, Qt::RoundJoin};
    }

    QPen ink(double pixels, float alpha = 1) const {
        return pen(thinned(colours().sepia, alpha), pixels * pixel);
    }

    /// Returns the length, doubled until it spans so many pixels.
    double atLeast(double yards, double pixels) const {
        return yards * std::exp2(std::max(0.0, std::ceil(std::log2(pixels * pixel / yards))));
    }

    /// Visits uneven rows of places, from north to south, in the part of `bounds` that is in sight.
    void scatter(const QRectF& bounds, double pitch, const std::function<void(QPointF)>& visit) const {
        const QRect cells = QTransform::fromScale(1 / pitch, 1 / pitch)
                                .mapRect(bounds & area.adjusted(-pitch, -pitch, pitch, pitch))
                                .toAlignedRect();
        for (int row = cells.top(); row <= cells.bottom() + 1; ++row) {
            for (int column = cells.left(); column <= cells.right() + 1; ++column) {
                const QPointF cell(column + (row % 2 == 0 ? 0 : 0.5), row);
                visit((cell + QPointF(waver(cell, 1), waver(cell, 2)) * 0.28) * pitch);
            }
        }
    }

    /// Visits places along the line that are in sight, with the way that the line runs there.
    void walk(const QPolygonF& line, double pitch, const std::function<void(QPointF, QPointF)>& visit) const {
        const QRectF seen = area.adjusted(-pitch, -pitch, pitch, pitch);
        for (qsizetype index = 1; index < line.size(); ++index) {
            const QLineF leg(line[index - 1], line[index]);
            const int steps = static_cast<int>(std::ceil(leg.length() / pitch));
            for (int step = 0; step < steps; ++step) {
                if (const QPointF place = leg.pointAt((step + 0.5) / steps); seen.contains(place)) {
                    visit(place, (leg.p2() - leg.p1()) / leg.length());
                }
            }
        }
    }

    /// Draws a scalloped crown of leaves, lit from the north-west.
    void crown(const QPointF& middle, double radius) const {
        constexpr int lobes = 7;
        const auto at = [&](double lobe, double reach) {
            const double angle = 2 * std::numbers::pi * lobe / lobes + 3 * waver(middle, 3);
            return middle + QPointF(std::cos(angle), std::sin(angle)) * radius * reach;
        };
        QPainterPath leaves(at(0, 0.8));
        for (int lobe = 0; lobe < lobes; ++lobe) {
            leaves.quadTo(at(lobe + 0.5, 1.3 + 0.18 * waver(middle, lobe + 4)), at(lobe + 1, 0.8));
        }
        painter.fillPath(leaves.translated(radius * 0.3, radius * 0.3), thinned(colours().sepia, 0.28F));
        painter.setPen(ink(0.8, 0.85F));
        painter.setBrush(colours().foliage.lighter(103 + qRound(9 * waver(middle, 20))));
        painter.drawPath(leaves);
        if (radius > 4.5 * pixel) {
            const QPointF half(radius / 2, radius / 2);
            painter.setPen(ink(0.7, 0.55F));
            painter.drawArc(QRectF(middle - half, middle + half), 250 * 16, 110 * 16);
        }
    }

    void wood(const QPolygonF& corners) const {
        painter.setPen(pen(thinned(colours().foliage, 0.25F), 4 * pixel));
        painter.setBrush(thinned(colours().foliage, 0.4F));
        painter.drawPolygon(corners);
        const double pitch = atLeast(3, 10);
        scatter(corners.boundingRect(), pitch, [&](QPointF place) {
            if (corners.containsPoint(place, Qt::OddEvenFill)) {
                crown(place, pitch * (0.46 + 0.1 * waver(place, 5)));
            }
        });
    }

    void hedge(const QPolygonF& line) const {
        const double radius = std::max(0.8, 3.4 * pixel);
        walk(line, radius * 1.25, [&](QPointF place, QPointF way) {
            crown(place + QPointF(-way.y(), way.x()) * radius * 0.25 * waver(place, 6),
                  radius * (1 + 0.2 * waver(place, 7)));
        });
    }

    void wall(const QPolygonF& line) const {
        const double width = std::max(0.8, 4 * pixel);
        QPainterPath path;
        path.addPolygon(line);
        painter.strokePath(path.translated(width / 2, width / 2),
                           pen(thinned(colours().sepia, 0.28F), width, Qt::SquareCap));
        painter.strokePath(path, pen(colours().sepia, width + 1.6 * pixel, Qt::SquareCap));
        painter.strokePath(path, pen(colours().parchment.darker(112), width - 0.4 * pixel, Qt::SquareCap));
        painter.setPen(ink(0.8));
        walk(line, width * 1.4, [&](QPointF place, QPointF way) {
            const QPointF joint = place + way * width * 0.3 * waver(place, 8);
            const QPointF across = (QPointF(-way.y(), way.x()) + way * 0.3 * waver(place, 9)) * width / 2;
            painter.drawLine(joint - across, joint + across);
        });
    }

    /// A house of four corners has a hipped roof, whose slopes to the south and east are in shade.
    void house(const QPolygonF& outline) const {
        QPolygonF corners = outline;
        const double shadow = std::max(0.6, 2.5 * pixel);
        painter.setPen(Qt::NoPen);
        painter.setBrush(thinned(colours().sepia, 0.3F));
        painter.drawPolygon(corners.translated(shadow, shadow));
        painter.setPen(ink(1.4));
        painter.setBrush(colours().roof);
        painter.drawPolygon(corners);
        if (corners.size() != 4) {
            return;
        }
        if (QLineF(corners[0], corners[1]).length() < QLineF(corners[1], corners[2]).length()) {
            std::ranges::rotate(corners, corners.begin() + 1);
        }
        const QLineF axis((corners[3] + corners[0]) / 2, (corners[1] + corners[2]) / 2);
        const double hip = 0.4 * QLineF(corners[1], corners[2]).length() / std::max(axis.length(), 1.0);
        const std::array ridge{axis.pointAt(hip), axis.pointAt(1 - hip), axis.pointAt(1 - hip),
                               axis.pointAt(hip)};
        for (int side = 0; side < 4; ++side) {
            const int next = (side + 1) % 4;
            const QLineF eaves(corners[side], corners[next]);
            const QPolygonF slope({eaves.p1(), eaves.p2(), ridge.at(next), ridge.at(side)});
            const QPointF out = eaves.center() - (ridge.at(side) + ridge.at(next)) / 2;
            painter.setPen(ink(0.8));
            painter.setBrush(colours().roof.darker(out.x() + out.y() > 0 ? 120 : 94));
            painter.drawPolygon(slope);
            painter.save();
            QPainterPath clip;
            clip.addPolygon(slope);
            painter.setClipPath(clip);
            painter.setPen(ink(0.6, 0.35F));
            walk(QPolygonF({eaves.p1(), eaves.p2()}), std::max(0.5, 3.5 * pixel),
                 [&](QPointF place, QPointF) { painter.drawLine(place, place - out); });
            painter.restore();
        }
    }

    void stream(const QPolygonF& line) const {
        const double width = std::max(3.0, 6 * pixel);
        const QPainterPath path = flowing(line);
        painter.strokePath(path, pen(thinned(colours().water, 0.3F), width * 1.7, Qt::FlatCap));
        painter.strokePath(path, pen(colours().water.darker(210), width + 1.8 * pixel, Qt::FlatCap));
        painter.strokePath(path, pen(colours().water, width, Qt::FlatCap));
        painter.strokePath(path, pen(colours().water.lighter(112), width / 2, Qt::FlatCap));
        painter.setPen(pen(colours().water.darker(160), 0.7 * pixel));
        walk(path.toSubpathPolygons().value(0), width * 1.1, [&](QPointF place, QPointF way) {
            const QPointF ripple = place + QPointF(-way.y(), way.x()) * width * 0.28 * waver(place, 10);
            painter.drawLine(ripple - way * width * 0.25, ripple + way * width * 0.25);
        });
    }

    void road(const QPolygonF& line) const {
        const double width = std::max(4.0, 5 * pixel);
        const QPainterPath path = flowing(line);
        painter.strokePath(path, pen(thinned(colours().sepia, 0.55F), width + 1.6 * pixel, Qt::FlatCap));
        painter.strokePath(path, pen(colours().parchment.darker(107), width, Qt::FlatCap));
        painter.setPen(ink(0.6, 0.3F));
        walk(path.toSubpathPolygons().value(0), width * 0.8, [&](QPointF place, QPointF way) {
            const QPointF rut = place + QPointF(-way.y(), way.x()) * width * 0.3 * waver(place, 11);
            painter.drawLine(rut - way * width * 0.2, rut + way * width * 0.2);
        });
    }
};

} // namespace

void GroundSketch::paper() const {
    const Sketcher sketcher{*this};
    const double patch = sketcher.atLeast(4, 110);
    painter.setPen(Qt::NoPen);
    sketcher.scatter(area, patch, [&](QPointF place) {
        if (waver(place, 12) > 0) {
            QRadialGradient stain(place, patch * 0.9);
            stain.setStops(
                {{0, thinned(colours().roof.darker(130), 0.07F)}, {1, thinned(colours().roof, 0)}});
            painter.fillRect(QRectF(place - QPointF(patch, patch), QSizeF(2 * patch, 2 * patch)), stain);
        }
    });
    painter.setPen(sketcher.ink(0.7, 0.3F));
    sketcher.scatter(area, sketcher.atLeast(1, 34), [&](QPointF place) {
        for (int blade = -1; blade <= 1 && waver(place, 13) > 0.35; ++blade) {
            painter.drawLine(place + QPointF(blade * 1.5, 0) * pixel,
                             place + QPointF(blade * 3, blade == 0 ? -4.5 : -3) * pixel);
        }
    });
}

void GroundSketch::features(std::vector<Piece> pieces) const {
    using Look = FeatureKind::Look;
    constexpr std::array order{Look::Stream, Look::Road, Look::Wood, Look::Hedge, Look::Wall, Look::House};
    constexpr std::array painters{&Sketcher::stream, &Sketcher::road, &Sketcher::wood,
                                  &Sketcher::hedge,  &Sketcher::wall, &Sketcher::house};
    const auto layerOf = [&](const Piece& piece) {
        return std::ranges::find(order, piece.look) - order.begin();
    };
    std::erase_if(pieces, [](const Piece& piece) { return piece.feature.points.size() < 2; });
    std::ranges::stable_sort(pieces, {}, layerOf);
    const Sketcher sketcher{*this};
    for (const Piece& piece : pieces) {
        QPolygonF points;
        std::ranges::transform(piece.feature.points, std::back_inserter(points), onMap);
        (sketcher.*painters.at(layerOf(piece)))(points);
    }
}

void GroundSketch::fog(const Fog& fog, bool solid) const {
    const double cell = std::max(1.0, pixel);
    const QRect cells =
        QTransform::fromScale(1 / cell, 1 / cell).mapRect(area).toAlignedRect().adjusted(-3, -3, 3, 3);
    QImage veil(cells.size(), QImage::Format_ARGB32_Premultiplied);
    veil.fill(colours().stalemate.darker(150));
    QPainter mask(&veil);
    mask.setCompositionMode(QPainter::CompositionMode_Clear);
    for (const Fog::Run& run : fog.clear) {
        mask.fillRect(QRectF(run.from / cell, run.y / cell, (run.to - run.from + 1) / cell, 1 / cell)
                          .translated(-cells.topLeft()),
                      Qt::black);
    }
    // Solid fog is spread by a cell, so that its soft edge falls on ground that is clear.
    mask.setCompositionMode(QPainter::CompositionMode_SourceOver);
    const QImage exact = veil.copy();
    for (int neighbour = 0; solid && neighbour < 9; ++neighbour) {
        mask.drawImage(neighbour % 3 - 1, neighbour / 3 - 1, exact);
    }
    mask.end();
    painter.setOpacity(solid ? 1 : 0.3);
    painter.drawImage(
        QRectF(QPointF(cells.topLeft()) * cell - QPointF(0.5, 0.5), QSizeF(cells.size()) * cell), veil);
    painter.setOpacity(1);
}

} // namespace hmr::ui

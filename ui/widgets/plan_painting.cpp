#include "ui/widgets/plan_painting.h"

#include "ui/models/text.h"
#include "ui/widgets/pictures.h"

#include <QLineF>
#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>

#include <algorithm>
#include <span>

namespace hmr::ui {
namespace {

using Shape = Drawing::Shape;

QPainterPath straight(const QPolygonF& points, bool closed) {
    QPainterPath path;
    path.addPolygon(points);
    if (closed) {
        path.closeSubpath();
    }
    return path;
}

/// A curve that rounds off the corners between the points.
QPainterPath smooth(const QPolygonF& points, bool closed) {
    QPainterPath path(closed ? (points.back() + points.front()) / 2 : points.front());
    for (qsizetype index = closed ? 0 : 1; index < points.size() - (closed ? 0 : 1); ++index) {
        path.quadTo(points[index], (points[index] + points[(index + 1) % points.size()]) / 2);
    }
    if (!closed) {
        path.lineTo(points.back());
    }
    return path;
}

struct Draughtsman {
    QPainter& painter;
    QRectF table;
    double inch;
    QColor ink;
    QColor ground;

    QColor tint(double share) const {
        const auto mix = [share](int from, int to) { return qRound(from + (to - from) * share); };
        return {mix(ground.red(), ink.red()), mix(ground.green(), ink.green()),
                mix(ground.blue(), ink.blue())};
    }

    QPen pen(const QColor& colour, double inches, Qt::PenStyle style = Qt::SolidLine) const {
        return {colour, inches * inch, style, Qt::RoundCap, Qt::RoundJoin};
    }

    QPolygonF pointsOf(const Shape& shape) const {
        QPolygonF points;
        for (const Drawing::Point& point : shape.points) {
            points << table.topLeft() + QPointF(point.x, point.y) * inch;
        }
        return points;
    }

    /// Trees or tufts, in staggered rows.
    void scatter(const QPainterPath& patch, bool trees) const {
        const QRectF bounds = patch.boundingRect();
        const double pitch = 2.4 * inch;
        painter.setPen(pen(tint(0.6), 0.08));
        painter.setBrush(Qt::NoBrush);
        for (int down = 1; down * pitch < bounds.height(); ++down) {
            for (int across = 0; across * pitch < bounds.width(); ++across) {
                const QPointF at = bounds.topLeft() + QPointF(across + 0.5 * (down % 2), down - 0.3) * pitch;
                if (!patch.contains(QRectF(at - QPointF(0.7, 0.7) * inch, QSizeF(1.4, 1.4) * inch))) {
                    continue;
                }
                if (trees) {
                    painter.drawEllipse(at, 0.55 * inch, 0.55 * inch);
                    continue;
                }
                painter.drawLine(at - QPointF(0.6 * inch, 0), at + QPointF(0.6 * inch, 0));
                for (const double lean : {-0.35, 0.0, 0.35}) {
                    painter.drawLine(at, at + QPointF(lean, -0.5) * inch);
                }
            }
        }
    }

    /// Draws the picture in pale grey, so that ink shows on it.
    void underlay(const Drawing::Picture& picture) const {
        QImage image = decodePicture(*picture.bytes).convertToFormat(QImage::Format_ARGB32);
        for (int row = 0; row < image.height(); ++row) {
            for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.scanLine(row)), image.width())) {
                const int grey = 255 - (255 - qGray(pixel)) * qAlpha(pixel) / 512;
                pixel = qRgb(grey, grey, grey);
            }
        }
        painter.drawImage(QRectF(table.topLeft() + QPointF(picture.corner.x, picture.corner.y) * inch,
                                 QSizeF(image.size()) * picture.inchesPerPixel * inch),
                          image.convertToFormat(QImage::Format_Grayscale8));
    }

    void hatchAround(const QPolygonF& clearings) const {
        QPainterPath fog;
        fog.addRect(table);
        for (qsizetype index = 0; index + 1 < clearings.size(); index += 2) {
            fog.addRect(QRectF(clearings[index], clearings[index + 1]));
        }
        painter.save();
        painter.setClipPath(fog, Qt::IntersectClip);
        painter.setPen(pen(tint(0.35), 0.05));
        for (int line = 0; line * inch < table.width() + table.height(); ++line) {
            painter.drawLine(table.topLeft() + QPointF(line * inch, 0),
                             table.topLeft() + QPointF(0, line * inch));
        }
        painter.restore();
    }

    void drawMan(const Shape& shape) const {
        const QPointF half = QPointF(0.46, 0.46) * shape.width * inch;
        const QRectF piece(pointsOf(shape).front() - half, pointsOf(shape).front() + half);
        const bool ours = shape.kind == Shape::Kind::Friend;
        painter.setPen(pen(ink, 0.1));
        painter.setBrush(ours ? ground : ink);
        painter.drawRoundedRect(piece, ours ? 100 : 10, ours ? 100 : 10, Qt::RelativeSize);
        painter.setPen(ours ? ink : ground);
        painter.drawText(piece, Qt::AlignCenter | Qt::TextDontClip, qt(shape.text));
    }

    void drawScale(const QLineF& bar, const QString& text) const {
        const QPointF tick(0, 0.5 * inch);
        painter.setPen(pen(ink, 0.15));
        painter.drawPolyline(QPolygonF{bar.p1() - tick, bar.p1(), bar.p2(), bar.p2() - tick});
        painter.drawText(QRectF(bar.p1() - 8 * tick, bar.p2() - tick / 4), Qt::AlignHCenter | Qt::AlignBottom,
                         text);
    }

    QRectF squareOf(const Shape& block) const {
        const QPointF half = QPointF(0.5, 0.5) * block.width * inch;
        return {pointsOf(block).front() - half, pointsOf(block).front() + half};
    }

    void draw(const Shape& shape) const {
        const QPolygonF points = pointsOf(shape);
        if (shape.kind == Shape::Kind::Fog) {
            return hatchAround(points);
        }
        const QPainterPath path = (shape.angular ? straight : smooth)(points, shape.kind < Shape::Kind::Sea);
        switch (shape.kind) {
        case Shape::Kind::Wood:
        case Shape::Kind::Marsh:
            painter.fillPath(path, tint(0.1));
            return scatter(path, shape.kind == Shape::Kind::Wood);
        case Shape::Kind::Contour:
            painter.fillPath(path, tint(0.05));
            return painter.strokePath(path, pen(tint(0.6), 0.1));
        case Shape::Kind::House:
        case Shape::Kind::Sea:
            painter.fillPath(path, tint(0.25));
            return painter.strokePath(path, pen(ink, 0.12));
        case Shape::Kind::Pass: return painter.strokePath(path, pen(ground, shape.width));
        case Shape::Kind::Stream: return painter.strokePath(path, pen(tint(0.45), 0.3));
        case Shape::Kind::River: return painter.strokePath(path, pen(tint(0.35), 1.3));
        case Shape::Kind::Road: return painter.strokePath(path, pen(ink, 0.18, Qt::DashLine));
        case Shape::Kind::Bridge:
        case Shape::Kind::Ford: {
            QLineF across = QLineF(points.boundingRect().center(), points.back()).normalVector();
            across.setLength(1.4 * inch);
            painter.setPen(shape.kind == Shape::Kind::Bridge ? pen(ink, 0.55) : pen(ink, 0.3, Qt::DotLine));
            return painter.drawLine(across.pointAt(-1), across.p2());
        }
        case Shape::Kind::Block: return painter.fillRect(squareOf(shape), tint(0.8));
        case Shape::Kind::Hedge: {
            QPen dots = pen(tint(0.6), 0.55);
            dots.setDashPattern({0.01, 1.4});
            return painter.strokePath(path, dots);
        }
        case Shape::Kind::Wall: return painter.strokePath(path, pen(ink, 0.3));
        case Shape::Kind::Scale: return drawScale({points.front(), points.back()}, qt(shape.text));
        case Shape::Kind::Leader: return painter.strokePath(path, pen(ink, 0.07));
        case Shape::Kind::Friend:
        case Shape::Kind::Foe: return drawMan(shape);
        case Shape::Kind::Fog:
        case Shape::Kind::Label: return;
        }
    }

    void name(const Shape& shape, const Drawing& drawing) const {
        const QString text =
            painter.fontMetrics().elidedText(qt(shape.text), Qt::ElideRight, qRound(table.width() / 3));
        QRectF box({},
                   painter.fontMetrics().size(Qt::TextSingleLine, text).toSizeF() + QSizeF(0.6 * inch, 0));
        box.moveCenter(pointsOf(shape).boundingRect().center() +
                       QPointF(0, shape.kind == Shape::Kind::Label ? 0 : 1.6 * inch + box.height() / 2));
        const bool atEdge = !table.contains(box);
        box.moveLeft(std::max(table.left(), std::min(box.left(), table.right() - box.width())));
        box.moveTop(std::max(table.top(), std::min(box.top(), table.bottom() - box.height())));
        // A name that the table's edge has pushed onto a building steps past it.
        for (const Shape& other : drawing.shapes) {
            if (atEdge && other.kind == Shape::Kind::Block && squareOf(other).intersects(box)) {
                box.moveTop(box.center().y() < table.center().y() ? squareOf(other).bottom() + 1
                                                                  : squareOf(other).top() - box.height() - 1);
            }
        }
        painter.fillRect(box, ground);
        painter.setPen(ink);
        painter.drawText(box, Qt::AlignCenter, text);
    }
};

} // namespace

void paintPlan(QPainter& painter, const Drawing& drawing, const QRectF& room, const QFont& font,
               const QColor& ink, const QColor& ground) {
    const double inch = std::min(room.width() / drawing.width, room.height() / drawing.height);
    if (inch <= 0) {
        return;
    }
    QRectF table(0, 0, drawing.width * inch, drawing.height * inch);
    table.moveCenter(room.center());
    const Draughtsman draughtsman{painter, table, inch, ink, ground};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    painter.setClipRect(table, Qt::IntersectClip);
    if (drawing.picture) {
        draughtsman.underlay(*drawing.picture);
    }
    for (const Shape& shape : drawing.shapes) {
        if (shape.kind <= Shape::Kind::Label) {
            draughtsman.draw(shape);
        }
    }
    painter.setPen(draughtsman.pen(draughtsman.tint(0.3), 0.05));
    for (int line = Drawing::square; line < std::max(drawing.width, drawing.height);
         line += Drawing::square) {
        painter.drawLine(table.topLeft() + QPointF(line * inch, 0),
                         table.bottomLeft() + QPointF(line * inch, 0));
        painter.drawLine(table.topLeft() + QPointF(0, line * inch),
                         table.topRight() + QPointF(0, line * inch));
    }
    for (const Shape& shape : drawing.shapes) {
        if (shape.kind > Shape::Kind::Label) {
            draughtsman.draw(shape);
        } else if (!shape.text.empty()) {
            draughtsman.name(shape, drawing);
        }
    }
    painter.strokePath(straight(table, true), draughtsman.pen(ink, 0.25));
    painter.restore();
}

} // namespace hmr::ui

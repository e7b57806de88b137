#include "ui/widgets/figure_painting.h"

#include "ui/models/text.h"

#include <QMarginsF>
#include <QPaintEngine>
#include <QPen>
#include <QSizeF>

#include <algorithm>

namespace hmr::ui {

namespace {

using Side = FigurePart::LabelSide;
constexpr double labelDepth = 0.95;

QSizeF extentOf(const Figure& figure) {
    QSizeF extent(1, 1);
    for (const FigurePart& part : figure) {
        extent = extent.expandedTo(
            {part.frame.x + part.frame.width + 0.2, part.frame.y + part.frame.height + 0.1});
    }
    return extent;
}

} // namespace

FigureLayout::FigureLayout(const Figure& figure, const QRectF& within) : figure_(figure) {
    const QSizeF extent = extentOf(figure);
    unit_ = std::min(within.width() / extent.width(), within.height() / extent.height());
    origin_ = within.center() - QPointF(extent.width(), extent.height()) * unit_ / 2;
}

double FigureLayout::aspectOf(const Figure& figure) {
    return extentOf(figure).height() / extentOf(figure).width();
}

QRectF FigureLayout::frame(std::size_t part) const {
    const auto& frame = figure_.at(part).frame;
    return {origin_ + QPointF(frame.x, frame.y) * unit_, QSizeF(frame.width, frame.height) * unit_};
}

QRectF FigureLayout::box(std::size_t part, int index) const {
    const FigurePart& shape = figure_.at(part);
    const double margin = 0.3 * unit_;
    const QRectF inside = frame(part).adjusted(
        margin, shape.labelSide == Side::Inside ? labelDepth * unit_ : margin, -margin, -margin);
    // Extra boxes from an Advantage shrink to fit, in whichever number of columns leaves them largest.
    const auto rowsIn = [&](int columns) { return (shape.boxes + columns - 1) / columns; };
    const auto pitchIn = [&](int columns) {
        return std::min({1.1 * unit_, inside.width() / columns, inside.height() / rowsIn(columns)});
    };
    const int columns =
        pitchIn(shape.columns + 1) > pitchIn(shape.columns) ? shape.columns + 1 : shape.columns;
    const double pitch = pitchIn(columns);
    const int row = index / columns;
    const int inRow = std::min(columns, shape.boxes - row * columns);
    const QPointF corner =
        inside.center() + QPointF(index % columns - inRow / 2.0, row - rowsIn(columns) / 2.0) * pitch;
    return {corner + QPointF(0.09, 0.09) * pitch, QSizeF(0.82, 0.82) * pitch};
}

void FigureLayout::paintLabel(QPainter& painter, std::size_t part) const {
    const QRectF body = frame(part);
    QRectF place(0, 0, 2 * unit_, labelDepth * unit_);
    switch (figure_[part].labelSide) {
    case Side::Inside: place.moveCenter({body.center().x(), body.top() + place.height() * 0.6}); break;
    case Side::Below: place.moveCenter({body.center().x(), body.bottom() + place.height() * 0.6}); break;
    case Side::Left: place.moveCenter({body.left() - 0.7 * unit_, body.center().y()}); break;
    case Side::Right: place.moveCenter({body.right() + 0.7 * unit_, body.center().y()}); break;
    }
    painter.drawText(place, Qt::AlignCenter | Qt::TextDontClip, qt(figure_[part].label));
}

QRect FigureLayout::areaOf(std::size_t part) const {
    const auto room = [&](Side side) { return unit_ * (figure_.at(part).labelSide == side ? 1.8 : 0.1); };
    return frame(part)
        .adjusted(-room(Side::Left), -0.1 * unit_, room(Side::Right), room(Side::Below))
        .toAlignedRect();
}

void FigureLayout::paint(QPainter& painter, const FigureInk& ink, const QRegion& exposed) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(ink.font);
    for (std::size_t part = 0; part < figure_.size(); ++part) {
        if (!exposed.isEmpty() && !exposed.intersects(areaOf(part))) {
            continue;
        }
        const FigurePart& shape = figure_[part];
        painter.setPen(QPen(ink.outline, unit_ * 0.05));
        painter.setBrush(shape.killing > 0 || shape.maimed ? ink.hurt : ink.flesh);
        painter.drawRoundedRect(frame(part), unit_ * 0.6, unit_ * 0.6);
        for (int index = 0; index < shape.boxes; ++index) {
            const QRectF square = box(part, index);
            // Two filled squares are sharper than an outline, and many times quicker.
            const QMarginsF unit(1, 1, 1, 1);
            const QRectF edge(square.toRect());
            painter.fillRect(edge, ink.outline);
            painter.fillRect(edge.marginsRemoved(unit * std::max(1, qRound(unit_ * 0.06))),
                             shape.maimed && index >= shape.killing + shape.shock ? ink.mark : ink.box);
            // A PDF viewer can round the thin rim between two fills away, but it always shows a line.
            if (painter.paintEngine()->type() != QPaintEngine::Raster) {
                painter.setPen(QPen(ink.outline, unit_ * 0.05));
                painter.setBrush(Qt::NoBrush);
                painter.drawRect(edge.marginsRemoved(unit * unit_ * 0.025));
            }
            const QRectF mark = edge.marginsRemoved(unit * edge.width() * 0.22);
            painter.setPen(QPen(ink.mark, unit_ * 0.11, Qt::SolidLine, Qt::RoundCap));
            if (index < shape.killing + shape.shock) {
                painter.drawLine(mark.bottomLeft(), mark.topRight());
            }
            if (index < shape.killing) {
                painter.drawLine(mark.topLeft(), mark.bottomRight());
            }
        }
        if (shape.maimed) {
            painter.setPen(QPen(ink.mark, unit_ * 0.16, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(frame(part).bottomLeft(), frame(part).topRight());
        }
        painter.setPen(ink.label);
        paintLabel(painter, part);
    }
    painter.restore();
}

} // namespace hmr::ui

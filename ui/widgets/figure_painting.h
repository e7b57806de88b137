#pragma once

#include "core/figure.h"

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPointF>
#include <QRectF>
#include <QRegion>

#include <cstddef>

namespace hmr::ui {

struct FigureInk {
    QFont font;
    QColor outline, flesh, hurt, box, mark, label;
};

/// A figure fitted into a rectangle: where its parts and boxes fall, and how to paint them.
class FigureLayout {
public:
    FigureLayout(const Figure& figure, const QRectF& within);

    /// Returns the figure's height divided by its width.
    static double aspectOf(const Figure& figure);
    QRectF frame(std::size_t part) const;
    QRectF box(std::size_t part, int index) const;
    /// Returns the area that holds the part and its label.
    QRect areaOf(std::size_t part) const;
    /// Paints the parts that touch `exposed`, or all of them if it is empty.
    void paint(QPainter& painter, const FigureInk& ink, const QRegion& exposed = {}) const;

private:
    void paintLabel(QPainter& painter, std::size_t part) const;

    const Figure& figure_;
    QPointF origin_;
    double unit_ = 1;
};

} // namespace hmr::ui

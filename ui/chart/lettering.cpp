#include "ui/chart/lettering.h"

#include <QFontMetricsF>
#include <QLineF>
#include <QPainter>

#include <algorithm>

namespace hmr::ui {

namespace {

QSizeF sizeOfName(const Lettering::Name& name) {
    const QFontMetricsF metrics(name.font);
    return {metrics.horizontalAdvance(name.text) + 2, metrics.capHeight() * 1.5};
}

} // namespace

void Lettering::reserve(QPointF middle, double radius) {
    taken_.emplace_back(middle - QPointF(radius, radius), middle + QPointF(radius, radius));
}

bool Lettering::tryAt(QPointF middle, Name& name) {
    name.box.moveCenter(middle);
    if ((!room_.isEmpty() && !room_.contains(name.box)) ||
        std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(name.box); })) {
        return false;
    }
    taken_.push_back(name.box);
    names_.push_back(name);
    return true;
}

bool Lettering::beside(QPointF mark, double radius, Name name) {
    name.box.setSize(sizeOfName(name));
    const double across = radius + 0.5 + name.box.width() / 2;
    const double down = radius + 0.5 + name.box.height() / 2;
    const double part = name.box.width() / 2.5;
    return std::ranges::any_of(std::initializer_list<QPointF>{{0, down},
                                                              {across, 0},
                                                              {-across, 0},
                                                              {0, -down},
                                                              {part, down},
                                                              {-part, down},
                                                              {-part, -down},
                                                              {part, -down}},
                               [&](QPointF step) { return tryAt(mark + step, name); });
}

bool Lettering::adjoining(QRectF& block, Name name) {
    name.box.setSize(sizeOfName(name));
    const double down = (block.height() + name.box.height()) / 2 + 0.5;
    const double part = name.box.width() / 3;
    const bool written = std::ranges::any_of(
        std::initializer_list<QPointF>{
            {0, down}, {0, -down}, {part, down}, {part, -down}, {-part, down}, {-part, -down}},
        [&](QPointF step) { return tryAt(block.center() + step, name); });
    block = written ? block.united(name.box) : block;
    return written;
}

bool Lettering::around(QPointF middle, double reach, Name name) {
    constexpr int stride = 3;
    name.box.setSize(sizeOfName(name));
    for (int ring = 0; ring * stride <= reach; ++ring) {
        for (int place = 0, places = std::max(1, 4 * ring); place < places; ++place) {
            if (tryAt(middle + QLineF::fromPolar(ring * stride, 90 + 360.0 * place / places).p2(), name)) {
                return true;
            }
        }
    }
    return false;
}

void Lettering::paint(QPainter& painter, const QRectF& exposed, const QColor& paper) const {
    for (const Name& name : names_) {
        if (const auto mark = name.distantMark) {
            painter.setPen(QPen(name.ink, 0.7));
            painter.drawLine(*mark, QPointF(std::clamp(mark->x(), name.box.left(), name.box.right()),
                                            std::clamp(mark->y(), name.box.top(), name.box.bottom())));
        }
        if (name.box.adjusted(-4, -4, 4, 4).intersects(exposed)) {
            painter.setFont(name.font);
            const QPointF start(name.box.left() + 1, name.box.bottom() - name.box.height() / 5);
            painter.setPen(paper);
            for (const QPointF step : {QPointF(1, 1), QPointF(-1, 1), QPointF(1, -1), QPointF(-1, -1)}) {
                painter.drawText(start + step, name.text);
            }
            painter.setPen(name.ink);
            painter.drawText(start, name.text);
        }
    }
}

} // namespace hmr::ui

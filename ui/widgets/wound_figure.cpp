#include "ui/widgets/wound_figure.h"

#include "core/lookup.h"
#include "ui/models/text.h"
#include "ui/widgets/figure_painting.h"
#include "ui/widgets/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPen>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace hmr::ui {

WoundFigure::WoundFigure() {
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Wounds"));
    setMinimumSize(px(150), px(200));
    setToolTip(asTip(
        tr("Click a box: once for Shock (a stroke), again for Killing (a cross), again to clear it.\nKeys: "
           "Up and Down pick a location, Right and Left change its Shock, and with Shift its Killing.")));
}

QSize WoundFigure::sizeHint() const {
    return {px(170), px(250)};
}

void WoundFigure::setFigure(Figure figure) {
    if (figure == figure_) {
        return;
    }
    const Figure before = std::exchange(figure_, std::move(figure));
    current_ = std::min(current_, std::max(0, countOf(figure_) - 1));
    describe();
    if (!std::ranges::equal(before, figure_, {}, &FigurePart::frame, &FigurePart::frame)) {
        return update();
    }
    for (std::size_t part = 0; part < figure_.size(); ++part) {
        if (figure_[part] != before[part]) {
            update(FigureLayout(figure_, rect()).areaOf(part));
        }
    }
}

void WoundFigure::describe() {
    QStringList parts;
    for (int step = 0; step < countOf(figure_); ++step) {
        const FigurePart& part = figure_[(current_ + step) % countOf(figure_)];
        parts << tr("%1: %2 Shock and %3 Killing in %4 boxes")
                     .arg(part.maimed ? tr("%1, maimed").arg(qt(part.name)) : qt(part.name))
                     .arg(part.shock)
                     .arg(part.killing)
                     .arg(part.boxes);
    }
    setAccessibleDescription(parts.join(". "));
}

QPoint WoundFigure::centreOf(int part, int box) const {
    return FigureLayout(figure_, rect()).box(part, box).center().toPoint();
}

void WoundFigure::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const Colours& c = colours();
    const FigureLayout layout(figure_, rect());
    layout.paint(painter, {textFont(0.85), c.quiet, c.flesh, c.hurt, c.field, c.accent, c.quiet},
                 event->region());
    if (hasFocus() && !figure_.empty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(c.blue, 2));
        painter.drawRoundedRect(layout.frame(current_), px(9), px(9));
    }
}

void WoundFigure::mousePressEvent(QMouseEvent* event) {
    const FigureLayout layout(figure_, rect());
    for (int part = 0; part < countOf(figure_); ++part) {
        const int shock = figure_[part].shock;
        const int killing = figure_[part].killing;
        for (int box = 0; box < figure_[part].boxes; ++box) {
            if (event->button() != Qt::LeftButton || !layout.box(part, box).contains(event->position())) {
                continue;
            }
            if (box < killing) {
                emit marked(part, shock, killing - 1);
            } else if (box < killing + shock) {
                emit marked(part, shock - 1, killing + 1);
            } else {
                emit marked(part, box + 1 - killing, killing);
            }
            return;
        }
    }
}

void WoundFigure::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (!figure_.empty() && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        current_ = (current_ + (key == Qt::Key_Up ? 1 : countOf(figure_) - 1)) % countOf(figure_);
        describe();
        update();
    } else if (!figure_.empty() && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        const int step = key == Qt::Key_Right ? 1 : -1;
        const bool killing = event->modifiers().testFlag(Qt::ShiftModifier);
        emit marked(current_, figure_[current_].shock + (killing ? 0 : step),
                    figure_[current_].killing + (killing ? step : 0));
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace hmr::ui

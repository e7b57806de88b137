#include "ui/widgets/tile.h"

#include "ui/models/text.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QSizePolicy>

namespace hmr::ui {

Tile::Tile(const std::function<void(Tile&)>& pressed) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &QAbstractButton::clicked, this, [this, pressed] { pressed(*this); });
}

void Tile::display(const QString& title, const QString& figure, const QString& aside, const QString& tip) {
    title_ = title;
    figure_ = figure;
    aside_ = aside;
    setAccessibleName(QString("%1: %2 %3").arg(title, figure, aside));
    setToolTip(asTip(accessibleName() + (tip.isEmpty() ? "" : "\n" + tip)));
    update();
}

QSize Tile::sizeHint() const {
    return {px(90), px(58)};
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Colours& c = colours();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? c.blue : underMouse() ? c.quiet : c.line);
    painter.setBrush(c.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    const auto write = [&](int left, int baseline, const QString& text, const QFont& font,
                           const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        const QString shown = painter.fontMetrics().elidedText(text, Qt::ElideRight, width() - left - px(6));
        painter.drawText(left, baseline, shown);
        return left + painter.fontMetrics().horizontalAdvance(shown) + px(6);
    };
    write(px(11), px(19), title_, captionFont(), c.quiet);
    write(write(px(11), px(46), figure_, textFont(1.8, QFont::Bold), c.ink), px(46), aside_, textFont(),
          c.quiet);
}

} // namespace hmr::ui

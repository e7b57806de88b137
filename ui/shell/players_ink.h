#pragma once

#include "rules/secrets/players_view.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <QRectF>

#include <string>

namespace hmr::ui {

/// Paints the parts of the players' screen, which is dark in both themes.
struct PlayersInk {
    QPainter& painter;
    Colours c = coloursOf(Theme::Dark);

    /// Writes one line at the height that suits `line`. It shrinks the text somewhat to fit, and then cuts
    /// it. Returns the width that it took.
    double write(const QRectF& line, const std::string& words, const QColor& colour,
                 Qt::Alignment alignment = Qt::AlignLeft, QFont font = textFont(),
                 Qt::TextElideMode cut = Qt::ElideRight) const;
    void card(const QRectF& rect, bool lit = false) const;

    /// Paints a man's card, with as many of his lines as it has room for. `key` is on his token, if any.
    void man(const QRectF& rect, const PlayersView::Man& man, bool rolling, char key = 0) const;
};

/// Takes a strip off the top of `rest`, and returns it.
QRectF takeTop(QRectF& rest, double height);
QRectF takeLeft(QRectF& rest, double width);
QRectF takeRight(QRectF& rest, double width);

} // namespace hmr::ui

#include "ui/shell/players_screen.h"

#include "core/text.h"
#include "ui/models/text.h"
#include "ui/widgets/figure_painting.h"
#include "ui/widgets/theme.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QWindow>
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

/// Everything is laid out on a page of this size, which is then scaled to the window.
constexpr QSizeF page(1280, 720);
constexpr double screenMargin = 32;
constexpr double gap = 14;

QFont sized(QFont font, double pixels) {
    font.setPixelSize(static_cast<int>(pixels));
    return font;
}

/// Shrinks the text somewhat to fit its line, and then cuts it.
void write(QPainter& painter, const QRectF& line, const std::string& words, QFont font, const QColor& colour,
           Qt::Alignment alignment = Qt::AlignLeft) {
    const QString text = qt(oneLine(words));
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > line.width()) {
        font = sized(font, font.pixelSize() * std::max(0.6, line.width() / width) - 0.5);
    }
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(line, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, line.width()));
}

void paintCard(QPainter& painter, const QRectF& rect, const Colours& c) {
    painter.setPen(c.line);
    painter.setBrush(c.card);
    painter.drawRoundedRect(rect, 10, 10);
}

void paintBoxes(QPainter& painter, const QRectF& line, int boxes, int solid, const Colours& c) {
    const double pitch = std::min(line.height(), line.width() / boxes);
    for (int index = 0; index < boxes; ++index) {
        painter.setPen(QPen(c.blue, 2));
        painter.setBrush(index < solid ? QBrush(c.blue) : QBrush());
        painter.drawRect(QRectF(line.center().x() + (index - boxes / 2.0) * pitch + 3, line.top() + 3,
                                pitch - 6, line.height() - 6));
    }
}

void paintMan(QPainter& painter, const QRectF& rect, const PlayersView::Man& man, const Colours& c) {
    paintCard(painter, rect, c);
    const double unit = std::min(rect.height() / 10, 40.0);
    const double text = std::max(unit, 26.0);
    QRectF rest = rect.adjusted(8, 6, -8, -6);
    const auto take = [&](double height, bool fromTop) {
        const QRectF line(rest.left(), fromTop ? rest.top() : rest.bottom() - height, rest.width(), height);
        rest.adjust(0, fromTop ? height : 0, 0, fromTop ? 0 : -height);
        return line;
    };
    write(painter, take(text, true), (man.commands ? "★ " : "") + man.name,
          sized(textFont(1, QFont::DemiBold), text * 0.75), c.ink, Qt::AlignHCenter);
    const std::string facing =
        man.enemyDice ? fmt::format("{}{}d", man.pool.empty() ? utf8(PlayersScreen::tr("faces ")) : " v ",
                                    *man.enemyDice)
                      : "";
    write(painter, take(text * 1.2, true), man.pool + facing, sized(textFont(1, QFont::Bold), text), c.gold,
          Qt::AlignHCenter);
    const QRectF foot = take(text * 0.8, false);
    write(painter, take(text * 0.8, false), man.figure.empty() ? "" : man.state,
          sized(textFont(), text * 0.62), c.accent, Qt::AlignHCenter);
    if (man.reloadRounds > 0) {
        paintBoxes(painter, foot, man.reloadRounds, man.reloadDone, c);
    }
    if (man.figure.empty()) {
        return write(painter, rest, man.state, sized(headingFont(1), text * 1.5), c.accent, Qt::AlignHCenter);
    }
    Figure figure = man.figure;
    for (FigurePart& part : figure) {
        part.label.clear();
    }
    FigureLayout(figure, rest.adjusted(0, 4, 0, -4))
        .paint(painter, {textFont(), c.quiet, c.flesh, c.hurt, c.field, c.accent, c.quiet});
}

void paintMen(QPainter& painter, const QRectF& rect, const std::vector<PlayersView::Man>& men,
              const Colours& c) {
    constexpr int mostAcross = 6;
    const int rows = (countOf(men) + mostAcross - 1) / mostAcross;
    for (int index = 0; index < countOf(men); ++index) {
        const int across = (countOf(men) + rows - 1) / rows;
        const QSizeF pitch(std::min((rect.width() + gap) / across, 320.0), (rect.height() + gap) / rows);
        const int line = index / across;
        const QPointF corner(rect.center().x() + (index % across - across / 2.0) * pitch.width() + gap / 2,
                             rect.top() + line * pitch.height());
        paintMan(painter, {corner, pitch - QSizeF(gap, gap)}, men[index], c);
    }
}

void paintEnemies(QPainter& painter, const QRectF& rect, const std::vector<PlayersView::Fact>& enemies,
                  const Colours& c) {
    paintCard(painter, rect, c);
    const double pitch = std::min(42.0, (rect.height() - 20) / (countOf(enemies) + 1));
    QRectF line(rect.left() + 14, rect.top() + 10, rect.width() - 28, pitch);
    write(painter, line, utf8(PlayersScreen::tr("In sight")), sized(captionFont(), pitch * 0.45), c.quiet);
    for (const auto& [name, state] : enemies) {
        line.translate(0, pitch);
        write(painter, line, state.empty() ? name : fmt::format("{}, {}", name, state),
              sized(textFont(), pitch * 0.62), state.empty() ? c.ink : c.quiet);
    }
}

} // namespace

PlayersScreen::PlayersScreen() {
    setWindowTitle(tr("The players’ screen: F11 or a double click fills the display"));
    setObjectName("playersScreen");
    setAccessibleName(tr("The players’ screen"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(800, 450);
}

void PlayersScreen::openBeside(const QWidget& gm) {
    if (isVisible()) {
        return;
    }
    for (QScreen* other : QGuiApplication::screens()) {
        if (other != gm.screen()) {
            setScreen(other);
            setGeometry(other->geometry());
            return showFullScreen();
        }
    }
    showNormal();
}

void PlayersScreen::display(PlayersView view) {
    if (view != view_) {
        view_ = std::move(view);
        setAccessibleDescription(qt(view_.title + ". " + view_.subtitle + ". " + view_.lastResult));
        update();
    }
}

void PlayersScreen::setPicture(QImage picture) {
    picture_ = std::move(picture);
    update();
}

void PlayersScreen::paintEvent(QPaintEvent* /*event*/) {
    const Colours c = coloursOf(Theme::Dark);
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), c.navy);
    QRectF fitted({}, (hasPicture() ? QSizeF(picture_.size()) : page).scaled(size(), Qt::KeepAspectRatio));
    fitted.moveCenter(QRectF(rect()).center());
    if (hasPicture()) {
        return painter.drawImage(fitted, picture_);
    }
    painter.translate(fitted.topLeft());
    painter.scale(fitted.width() / page.width(), fitted.width() / page.width());
    double right = page.width() - screenMargin;
    for (auto tally = view_.tallies.rbegin(); tally != view_.tallies.rend(); ++tally) {
        const QRectF tile(right - 170, 24, 170, 100);
        paintCard(painter, tile, c);
        write(painter, tile.adjusted(8, 8, -8, -68), tally->name, sized(captionFont(), 16), c.quiet,
              Qt::AlignHCenter);
        write(painter, tile.adjusted(8, 30, -8, -4), tally->value, sized(textFont(1, QFont::Bold), 56),
              c.gold, Qt::AlignHCenter);
        right = tile.left() - gap;
    }
    write(painter, {screenMargin, 16, right - screenMargin, 72}, view_.title, sized(headingFont(1), 60),
          c.gold);
    write(painter, {screenMargin, 88, right - screenMargin, 40}, view_.subtitle, sized(textFont(), 30),
          c.onNavy);
    QRectF middle(screenMargin, 144, page.width() - 2 * screenMargin, 466);
    if (!view_.enemies.empty()) {
        paintEnemies(painter, middle.adjusted(middle.width() - 260, 0, 0, 0), view_.enemies, c);
        middle.adjust(0, 0, -260 - gap, 0);
    }
    paintMen(painter, middle, view_.men, c);
    painter.setFont(sized(textFont(), 32));
    painter.setPen(c.ink);
    painter.drawText(QRectF(screenMargin, 618, page.width() - 2 * screenMargin, 92),
                     Qt::AlignCenter | Qt::TextWordWrap, qt(oneLine(view_.lastResult)));
}

void PlayersScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen())) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

void PlayersScreen::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void PlayersScreen::closeEvent(QCloseEvent* /*event*/) {
    picture_ = {};
    emit closed();
}

} // namespace hmr::ui

#include "ui/shell/players_painting.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/play/move.h"
#include "ui/models/text.h"
#include "ui/shell/players_ink.h"
#include "ui/widgets/painting.h"

#include <QFontMetricsF>

#include <algorithm>
#include <span>
#include <vector>

namespace hmr::ui {

namespace {

constexpr double screenMargin = 20;
constexpr double cardGap = 10;
constexpr double rollStripHeight = 122;

/// Paints the men in rows of `across`, with a short row in the middle.
void paintMen(const PlayersInk& ink, const QRectF& room, const PlayersView& view,
              std::span<const PlayersView::Man> men, int across, QSizeF largest) {
    const int count = static_cast<int>(men.size());
    if (count == 0) {
        return;
    }
    const auto seats =
        view.scene == Showing::Scene::Fight ? seatsAt(view.seen, Game::Fight) : std::vector<Seat>();
    const int rows = (count + across - 1) / across;
    const QSizeF pitch =
        QSizeF((room.width() + cardGap) / across, (room.height() + cardGap) / rows).boundedTo(largest);
    const double top = view.scene == Showing::Scene::Fight
                           ? room.top()
                           : room.center().y() - (rows * pitch.height() - cardGap) / 2;
    for (int index = 0; index < count; ++index) {
        const int row = index / across;
        const double column = index % across - std::min(across, count - row * across) / 2.0;
        const QPointF corner(room.center().x() + column * pitch.width() + cardGap / 2,
                             top + row * pitch.height());
        const Seat* seat = findById(seats, men[index].id);
        ink.man({corner, pitch - QSizeF(cardGap, cardGap)}, men[index],
                view.rolling && view.rolling->who == men[index].id, seat == nullptr ? '\0' : seat->key);
    }
}

/// Seats the gamblers on both sides of the baize, with the pot between them.
void paintCardTable(const PlayersInk& ink, QRectF room, const PlayersView& view) {
    ink.painter.setPen(QPen(ink.c.warning, 8));
    ink.painter.setBrush(ink.c.good);
    ink.painter.drawRoundedRect(room.adjusted(24, 70, -24, -70), 150, 150);
    const std::span men(view.men);
    const std::size_t far = men.size() / 2;
    const int across = static_cast<int>(men.size() - far);
    constexpr QSizeF seat(390, 150);
    paintMen(ink, takeTop(room, seat.height() - cardGap), view, men.first(far), across, seat);
    QRectF middle = takeTop(room, room.height() - seat.height() + cardGap);
    paintMen(ink, room, view, men.subspan(far), across, seat);
    takeTop(middle, middle.height() / 2 - 64);
    ink.write(takeTop(middle, 30), view.pot->name, ink.c.onGood, Qt::AlignHCenter);
    ink.write(takeTop(middle, 92), view.pot->value, ink.c.gold, Qt::AlignHCenter, textFont(1, QFont::Bold));
}

void paintRolling(const PlayersInk& ink, const QRectF& rect, const PlayersView::Rolling& rolling) {
    ink.card(rect, true);
    QRectF rest = rect.adjusted(16, 6, -10, -6);
    QRectF odds = takeRight(rest, rect.width() > 700 ? 200 : 130).adjusted(6, 8, 0, 0);
    if (rolling.odds) {
        ink.write(takeTop(odds, 64), percent(rolling.odds->chance), ink.c.gold, Qt::AlignHCenter,
                  textFont(1, QFont::Bold));
        ink.write(takeTop(odds, 26), rolling.odds->of, ink.c.gold, Qt::AlignHCenter);
    }
    const int notes = (rolling.terms.empty() ? 0 : 1) + (rolling.stake.empty() ? 0 : 1);
    const double pitch = std::min(32.0, rest.height() / (2.4 + notes));
    takeTop(rest, (rest.height() - pitch * (2.4 + notes)) / 2);
    ink.write(takeTop(rest, pitch * 1.3),
              utf8(tr("%1 rolls %2").arg(qt(rolling.name), rolling.odds ? qt(rolling.pool) : QString())),
              ink.c.gold, Qt::AlignLeft, textFont(1, QFont::Bold), Qt::ElideMiddle);
    ink.write(takeTop(rest, pitch * 1.1), rolling.what, ink.c.ink);
    if (!rolling.terms.empty()) {
        ink.write(takeTop(rest, pitch), rolling.terms, ink.c.onNavy);
    }
    ink.write(takeTop(rest, pitch), rolling.stake, ink.c.accent);
}

void paintLastDice(const PlayersInk& ink, const QRectF& rect, const PlayersView::Dice& dice) {
    ink.card(rect);
    QRectF rest = rect.adjusted(12, 8, -12, -10);
    ink.write(takeTop(rest, 30), utf8(tr("%1 rolled %2").arg(qt(dice.name), qt(setsText(dice.roll)))),
              ink.c.onNavy, Qt::AlignHCenter, textFont(), Qt::ElideMiddle);
    takeTop(rest, 4);
    if (dice.roll.size() == 0) {
        ink.write(rest, "—", ink.c.quiet, Qt::AlignHCenter);
        return;
    }
    const double spare = std::max(0.0, rest.width() - rest.height() * dice.roll.size()) / 2;
    paintDice(ink.painter, rest.adjusted(spare, 0, -spare, 0), dice.roll, dice.used, ink.c);
}

void paintRollStrip(const PlayersInk& ink, QRectF strip, const PlayersView& view) {
    if (view.lastDice) {
        paintLastDice(ink, takeRight(strip, strip.width() * (view.rolling ? 0.34 : 1)), *view.lastDice);
        takeRight(strip, cardGap);
    }
    if (view.rolling) {
        paintRolling(ink, strip, *view.rolling);
    }
}

void paintTitle(const PlayersInk& ink, QRectF line, const PlayersView& view) {
    for (auto tally = view.tallies.rbegin(); tally != view.tallies.rend(); ++tally) {
        QRectF tile = takeRight(line, 176);
        ink.card(tile);
        tile.adjust(10, 2, -10, -2);
        ink.write(takeRight(tile, 56), tally->value, ink.c.gold, Qt::AlignRight, textFont(1, QFont::Bold));
        ink.write(tile.adjusted(0, 11, 0, -11), tally->name, ink.c.onNavy);
        takeRight(line, cardGap);
    }
    const QRectF aside = line.adjusted(line.width() * 0.6, 14, -4, -6);
    takeRight(line, ink.write(aside, view.subtitle, ink.c.onNavy, Qt::AlignRight) + 24);
    ink.write(line, view.title, ink.c.gold, Qt::AlignLeft, headingFont(1));
}

} // namespace

void paintPlayersPage(QPainter& painter, const PlayersView& view) {
    const PlayersInk ink{painter};
    QRectF rest = QRectF({}, playersPage).adjusted(screenMargin, 10, -screenMargin, -4);
    if (view.scene == Showing::Scene::Fight) {
        const QRectF side = takeRight(rest, rest.right() - playersMapFrame.right());
        paintMen(ink, side.adjusted(cardGap, 6, 0, -12), view, view.men, 1, {side.width(), 170});
    }
    paintTitle(ink, takeTop(rest, 52), view);
    takeTop(rest, playersMapFrame.top() - rest.top());
    const QRectF middle = takeTop(rest, playersMapFrame.height());
    if (view.pot) {
        paintCardTable(ink, middle, view);
    } else if (view.scene != Showing::Scene::Fight) {
        const int count = countOf(view.men);
        paintMen(ink, middle, view, view.men,
                 count == 4  ? 2
                 : count > 9 ? 4
                             : std::min(count, 3),
                 {625, 300});
    }
    takeTop(rest, cardGap);
    paintRollStrip(ink, takeTop(rest, rollStripHeight), view);
    ink.write(rest.adjusted(0, 8, 0, -8), std::string(trimmed(view.lastResult)), ink.c.ink, Qt::AlignHCenter);
}

void paintPassage(QPainter& painter, const QString& text) {
    constexpr int flags = Qt::AlignVCenter | Qt::AlignLeft | Qt::TextWordWrap;
    const QRectF room = QRectF({}, playersPage).adjusted(130, 60, -110, -60);
    QFont font = headingFont(1);
    font.setWeight(QFont::Normal);
    int size = 52;
    font.setPixelSize(size);
    while (size > 12 && QFontMetricsF(font).boundingRect(room, flags, text).height() > room.height()) {
        font.setPixelSize(size -= 2);
    }
    const Colours c = coloursOf(Theme::Dark);
    const QRectF written = QFontMetricsF(font).boundingRect(room, flags, text);
    painter.fillRect(QRectF(room.left() - 34, written.top(), 5, written.height()), c.accent);
    painter.setFont(font);
    painter.setPen(c.onNavy);
    painter.drawText(room, flags, text);
}

} // namespace hmr::ui

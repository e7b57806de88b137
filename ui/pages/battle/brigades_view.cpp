#include "ui/pages/battle/brigades_view.h"

#include "ui/models/text.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace hmr::ui {

namespace {

/// A bigger unit is drawn with this many figures, and its losses in proportion.
constexpr int mostDrawn = 36;

void paintUnit(QPainter& painter, const Unit& unit, const QRectF& room, const QColor& coat, bool facesDown) {
    const std::vector<QPointF> places = formationOf(unit);
    const QRectF spread =
        QPolygonF(QList(places.begin(), places.end())).boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5);
    const double size = std::min({1.0 * px(isInfantry(unit) ? 7 : 9), (room.width() - px(6)) / spread.width(),
                                  room.height() / spread.height()});
    const int standing = isLost(unit) ? 0 : countOf(places) - countOf(places) * unit.hits / unit.figures;
    for (int index = 0; index < countOf(places); ++index) {
        const QPointF from = places[index] - spread.center();
        const QPointF at = room.center() + size * QPointF(from.x(), facesDown ? -from.y() : from.y());
        const double half = size * 0.38;
        const double ahead = facesDown ? half : -half;
        painter.setPen(QPen(index < standing ? coat : colours().sepia, index < standing ? 1 : 0.5));
        painter.setBrush(index < standing ? QBrush(coat) : Qt::NoBrush);
        if (isInfantry(unit)) {
            painter.drawRect(QRectF(at - QPointF(half, half), at + QPointF(half, half)));
        } else if (isCavalry(unit)) {
            painter.drawPolygon(QPolygonF{at + QPointF(0, ahead * 1.2), at + QPointF(half, -ahead),
                                          at + QPointF(-half, -ahead)});
        } else {
            painter.drawEllipse(at, half * 0.8, half * 0.8);
            painter.drawLine(at, at + QPointF(0, (unit.order == Order::Limbered ? -2 : 2) * ahead));
        }
    }
}

} // namespace

std::vector<QPointF> formationOf(const Unit& unit) {
    const int count = std::min(unit.figures, mostDrawn);
    const int side = (count + 3) / 4;
    const int files = unit.order == Order::Column                          ? std::max(2, (count + 4) / 5)
                      : unit.order == Order::Limbered                      ? 1
                      : unit.order == Order::Unlimbered || isCavalry(unit) ? count
                                                                           : (count + 1) / 2;
    std::vector<QPointF> places;
    for (int index = 0; index < count; ++index) {
        const int rank = index / files;
        if (unit.order == Order::Square) {
            // The figures go round the four faces in turn.
            const int face = index % 4;
            const int along = index / 4;
            places.emplace_back(face == 0   ? along
                                : face == 1 ? side
                                : face == 2 ? side - along
                                            : 0,
                                face == 0   ? 0
                                : face == 1 ? along
                                : face == 2 ? side
                                            : side - along);
        } else if (unit.order == Order::Skirmish) {
            places.emplace_back(1.7 * (index % files) + 0.85 * rank, 2 * rank + 0.6 * std::sin(index * 2.4));
        } else {
            places.emplace_back(index % files, rank);
        }
    }
    return places;
}

BrigadesView::BrigadesView() {
    setAccessibleName(tr("The brigades, drawn in their formations"));
    setFixedHeight(px(136));
}

void BrigadesView::display(const Battle& battle) {
    battle_ = battle;
    update();
}

void BrigadesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), colours().parchment);
    const auto write = [&](const QString& text, const QRectF& room, const QFont& font) {
        painter.setFont(font);
        painter.setPen(colours().sepia);
        painter.drawText(
            room, Qt::AlignCenter,
            painter.fontMetrics().elidedText(text, Qt::ElideRight, qRound(room.width()) - px(4)));
    };
    for (const Host host : allHosts) {
        // The French are at the top, and the armies face each other.
        const bool top = host == Host::French;
        const auto strip = [&](double left, double across, int from, int deep) {
            return QRectF(left, top ? px(from) : height() - px(from + deep), across, px(deep));
        };
        const auto count = std::ranges::count(
            battle_.units, host, [&](const Unit& unit) { return byId(battle_.brigades, unit.brigade).host; });
        const double across = std::min<double>(
            px(150), 1.0 * width() / static_cast<double>(std::max<std::ptrdiff_t>(1, count)));
        double left = (width() - across * static_cast<double>(count)) / 2;
        for (const BattleBrigade& brigade : battle_.brigades) {
            const double start = left;
            painter.setOpacity(brigade.arrives > battle_.turn ? 0.45 : 1);
            for (const Unit& unit : battle_.units) {
                if (brigade.host == host && unit.brigade == brigade.id) {
                    write(qt(titleOf(unit)), strip(left, across, 17, 13), textFont(0.75));
                    paintUnit(painter, unit, strip(left, across, 31, 33),
                              top ? colours().water.darker(260) : colours().redInk, top);
                    left += across;
                }
            }
            if (left > start) {
                write(qt(titleOf(brigade)), strip(start, left - start, 1, 15), headingFont(1));
                painter.fillRect(strip(start + px(5), left - start - px(10), 16, 1), colours().sepia);
            }
        }
    }
}

} // namespace hmr::ui

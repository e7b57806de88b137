#include "ui/shell/players_ink.h"

#include "core/text.h"
#include "ui/models/text.h"
#include "ui/widgets/figure_painting.h"
#include "ui/widgets/painting.h"

#include <QFontMetricsF>
#include <QTextLayout>

#include <algorithm>
#include <functional>
#include <vector>

namespace hmr::ui {

namespace {

/// Paints each firearm's name, with a box for each round of loading, or with a word once it is loaded.
void paintFirearms(const PlayersInk& ink, QRectF line, const std::vector<PlayersView::Firearm>& firearms) {
    const double share = line.width() / countOf(firearms);
    for (const PlayersView::Firearm& firearm : firearms) {
        QRectF part = takeLeft(line, share).adjusted(0, 0, -6, 0);
        const double pitch = std::min(line.height() * 0.62, share * 0.42 / firearm.rounds);
        const bool loaded = firearm.done == firearm.rounds;
        const double kept = loaded ? std::min(share * 0.42, line.height() * 2.6) : pitch * firearm.rounds;
        takeLeft(part, ink.write(part.adjusted(0, 0, -kept - 6, 0), firearm.name, ink.c.quiet) + 6);
        if (loaded) {
            ink.write(part, utf8(tr("loaded")), ink.c.blue);
            continue;
        }
        for (int index = 0; index < firearm.rounds; ++index) {
            ink.painter.setPen(QPen(ink.c.blue, 1.5));
            ink.painter.setBrush(index < firearm.done ? QBrush(ink.c.blue) : QBrush());
            ink.painter.drawRect(
                takeLeft(part, pitch).adjusted(0, line.height() * 0.24, -pitch / 4, -line.height() * 0.2));
        }
    }
}

/// The size of the letters, and the room for a Reputation's die, as shares of a line's height.
constexpr double letterShare = 0.76;
constexpr double discPitch = 0.59;

/// Breaks the words into lines of this size. If they need more than `most`, the last takes all the rest.
std::vector<std::string> linesOf(const std::string& words, const QSizeF& room, int most) {
    QFont font = textFont();
    font.setPixelSize(std::max(1, static_cast<int>(room.height() * letterShare)));
    const QString text = qt(oneLine(words));
    QTextLayout layout(text, font);
    std::vector<std::string> lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid() && countOf(lines) < most;
         line = layout.createLine()) {
        line.setLineWidth(room.width() * 1.1); // `write` shrinks a line that is a little too long.
        const int length = countOf(lines) + 1 < most ? line.textLength() : -1;
        lines.push_back(utf8(text.mid(line.textStart(), length).trimmed()));
    }
    layout.endLayout();
    return lines;
}

/// Paints a disc for each sound die, and a struck ring for each damaged one.
void paintDiscs(const PlayersInk& ink, QRectF line, const Reputation& reputation) {
    const double radius = line.height() * 0.21;
    for (int die = reputation.rating - 1; die >= 0; --die) {
        const QPointF middle = takeRight(line, line.height() * discPitch).center();
        const bool sound = die < reputation.sound();
        ink.painter.setPen(QPen(sound ? ink.c.gold : ink.c.accent, 1.5));
        ink.painter.setBrush(sound ? QBrush(ink.c.gold) : QBrush());
        ink.painter.drawEllipse(middle, radius, radius);
        if (!sound) {
            ink.painter.drawLine(middle + QPointF(-radius, radius), middle + QPointF(radius, -radius));
        }
    }
}

void paintHand(const PlayersInk& ink, const QRectF& line, const Roll& hand) {
    if (hand.sets().empty()) {
        ink.write(line, setsText(hand), ink.c.quiet);
    } else {
        paintDice(ink.painter, line, hand, hand.sets().front(), ink.c);
    }
}

void paintHeadline(const PlayersInk& ink, QRectF line, const PlayersView::Man& man, char key) {
    if (key != 0) {
        const double side = line.height() * 0.8;
        QRectF token(0, 0, side, side);
        token.moveCenter(takeLeft(line, side + 8).center() - QPointF(4, 0));
        ink.painter.setPen(QPen(ink.c.quiet, 1.5));
        ink.painter.setBrush(Qt::NoBrush);
        ink.painter.drawEllipse(token);
        ink.write(token, std::string(1, key), ink.c.ink, Qt::AlignHCenter);
    }
    const double part = line.width() * 0.3;
    if (!man.pool.value.empty()) {
        const QRectF value = line.adjusted(line.width() - part, 0, 0, 0);
        takeRight(line,
                  ink.write(value, man.pool.value, ink.c.gold, Qt::AlignRight, textFont(1, QFont::Bold)) + 6);
        const QRectF label =
            line.adjusted(line.width() - part, line.height() * 0.28, 0, -line.height() * 0.1);
        takeRight(line, ink.write(label, man.pool.name, ink.c.gold, Qt::AlignRight) + 8);
    }
    // A name that would not fit even in small letters takes two lines.
    const std::string name = (man.commands || man.won ? "★ " : "") + man.name;
    const bool fits = linesOf(name, {line.width(), line.height() * 0.76}, 2).size() == 1;
    const double pitch = line.height() * (fits ? 1 : 0.55);
    const std::vector<std::string> lines = linesOf(name, {line.width(), pitch}, fits ? 1 : 2);
    takeTop(line, (line.height() - pitch * static_cast<double>(lines.size())) / 2);
    for (const std::string& words : lines) {
        ink.write(takeTop(line, pitch), words, man.won ? ink.c.gold : ink.c.ink, Qt::AlignLeft,
                  textFont(1, QFont::DemiBold));
    }
}

} // namespace

QRectF takeTop(QRectF& rest, double height) {
    rest.adjust(0, height, 0, 0);
    return {rest.left(), rest.top() - height, rest.width(), height};
}

QRectF takeLeft(QRectF& rest, double width) {
    rest.adjust(width, 0, 0, 0);
    return {rest.left() - width, rest.top(), width, rest.height()};
}

QRectF takeRight(QRectF& rest, double width) {
    rest.adjust(0, 0, -width, 0);
    return {rest.right(), rest.top(), width, rest.height()};
}

double PlayersInk::write(const QRectF& line, const std::string& words, const QColor& colour,
                         Qt::Alignment alignment, QFont font, Qt::TextElideMode cut) const {
    const QString text = qt(oneLine(words));
    const auto resize = [&](double pixels) { font.setPixelSize(std::max(1, static_cast<int>(pixels))); };
    font.setHintingPreference(QFont::PreferNoHinting);
    resize(line.height() * letterShare);
    if (const double width = QFontMetricsF(font).horizontalAdvance(text); width > line.width()) {
        resize(font.pixelSize() * std::max(0.65, line.width() / std::max(1.0, width)) - 0.3);
    }
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, cut, line.width() + 1);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(line, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, shown);
    return metrics.horizontalAdvance(shown);
}

void PlayersInk::card(const QRectF& rect, bool lit) const {
    painter.setPen(lit ? QPen(c.gold, 2.5) : QPen(c.line));
    painter.setBrush(c.card);
    painter.drawRoundedRect(rect, 10, 10);
}

void PlayersInk::man(const QRectF& rect, const PlayersView::Man& man, bool rolling, char key) const {
    card(rect, rolling);
    std::vector<std::function<void(const QRectF&)>> rows;
    // A long list of states takes two to a line.
    const QStringList states = qt(capitalised(man.state)).split(", ", Qt::SkipEmptyParts);
    for (qsizetype first = 0; first < states.size(); first += 2) {
        rows.emplace_back(
            [&, first](const QRectF& line) { write(line, utf8(states.mid(first, 2).join(", ")), c.accent); });
    }
    if (!man.firearms.empty()) {
        rows.emplace_back([&](const QRectF& line) { paintFirearms(*this, line, man.firearms); });
    }
    // What he is doing comes before his loads, and how he stands comes after them.
    for (const std::string& words : man.lines) {
        const bool first = &words == man.lines.data();
        rows.emplace(rows.end() - (first && !man.firearms.empty() ? 1 : 0),
                     [&, first](const QRectF& line) { write(line, words, first ? c.ink : c.onNavy); });
    }
    QRectF rest = rect.adjusted(12, 5, -12, -6);
    const double wanted = 1.4 + countOf(rows) + countOf(man.reputations) + (man.hand ? 1.6 : 0);
    const double pitch = std::clamp(rest.height() / wanted, std::min(20.0, rest.height() / 1.4), 29.0);
    paintHeadline(*this, takeTop(rest, pitch * 1.4), man, key);
    if (!man.figure.empty() && rest.height() > 2 * pitch) {
        Figure figure = man.figure;
        for (FigurePart& part : figure) {
            part.label.clear();
        }
        const double width = std::min(rest.height() / FigureLayout::aspectOf(figure), rest.width() * 0.3);
        FigureLayout(figure, takeRight(rest, width))
            .paint(painter, {textFont(), c.quiet, c.flesh, c.hurt, c.field, c.accent, c.quiet});
        takeRight(rest, 6);
    }
    // A long title takes more lines, as long as the card has them to spare.
    int spare = static_cast<int>((rest.height() + 1) / pitch - (man.hand ? 1.6 : 0)) - countOf(rows) -
                countOf(man.reputations);
    for (const Reputation& reputation : man.reputations) {
        const double discs = reputation.rating * pitch * discPitch + 6;
        const std::vector<std::string> title =
            linesOf(titleOf(reputation), {rest.width() - discs, pitch - 2}, 1 + std::max(0, spare));
        spare -= countOf(title) - 1;
        for (const std::string& words : title) {
            rows.emplace_back([&, words, discs, first = &words == title.data()](const QRectF& line) {
                write(line.adjusted(0, 1, -discs, -1), words, reputation.inCrisis() ? c.accent : c.quiet);
                if (first) {
                    paintDiscs(*this, line, reputation);
                }
            });
        }
    }
    for (const auto& row : rows) {
        if (rest.height() > pitch - 1) {
            row(takeTop(rest, pitch));
        }
    }
    if (man.hand && rest.height() > 0) {
        paintHand(*this, takeTop(rest, std::min(rest.height(), pitch * 1.6)), *man.hand);
    }
}

} // namespace hmr::ui

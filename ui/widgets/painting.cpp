#include "ui/widgets/painting.h"

#include "core/text.h"
#include "ui/models/text.h"
#include "ui/widgets/theme.h"

#include <QBrush>
#include <QCache>
#include <QChar>
#include <QFontDatabase>
#include <QFontMetrics>
#include <QList>
#include <QPainterPath>
#include <QPen>
#include <QPointF>
#include <QPolygonF>
#include <QTextCharFormat>
#include <QTextLine>
#include <QTextOption>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

void paintDiamonds(QPainter& painter, QPointF centre, const Track& track) {
    const double half = px(9) / 2.0 - 0.6;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    centre += QPointF(half, 1);
    for (int index = 0; index < track.boxes; ++index, centre.rx() += px(9)) {
        painter.setPen(index < track.solid ? colours().blue : colours().line);
        painter.setBrush(index < track.solid ? QBrush(colours().blue) : QBrush());
        painter.drawPolygon(QPolygonF({centre - QPointF(half, 0), centre - QPointF(0, half + 1),
                                       centre + QPointF(half, 0), centre + QPointF(0, half + 1)}));
    }
    painter.restore();
}

} // namespace

QColor thinned(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

int textWidth(const QString& text, const QFont& font) {
    // The cache holds fonts, and so is never destroyed.
    static auto& known = *new QCache<std::pair<QString, QFont>, int>(2000);
    if (text.isEmpty()) {
        return 0;
    }
    if (const int* width = known[{text, font}]) {
        return *width;
    }
    const int width = QFontMetrics(font).horizontalAdvance(text);
    known.insert({text, font}, new int(width));
    return width;
}

QSize badgeSize(const QString& text) {
    return {textWidth(text, textFont(0.85)) + px(16), px(18)};
}

void paintBadge(QPainter& painter, const QRect& rect, const Badge& badge) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().fill(badge.tone));
    painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
    painter.setPen(colours().on(badge.tone));
    painter.setFont(textFont(0.85));
    painter.drawText(rect, Qt::AlignCenter, badge.text);
    painter.restore();
}

int keyCapWidth(const QString& key) {
    return std::max(px(14), QFontMetrics(textFont(0.75)).horizontalAdvance(key) + px(7));
}

void paintKeyCap(QPainter& painter, QPoint leftMiddle, const QString& key) {
    const QRectF rect(leftMiddle.x() + 0.5, leftMiddle.y() - px(7) + 0.5, keyCapWidth(key), px(14));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colours().line);
    painter.setBrush(colours().window);
    painter.drawRoundedRect(rect, 3, 3);
    painter.setPen(colours().quiet);
    painter.setFont(textFont(0.75));
    painter.drawText(rect, Qt::AlignCenter, key);
    painter.restore();
}

namespace {

/// A torso's many boxes are narrower, to leave room for its name.
int pitchOf(const Track& track) {
    return px(track.kind == Track::Kind::Dice                        ? 9
              : track.kind == Track::Kind::Wounds && track.boxes > 6 ? 5
                                                                     : 7);
}

} // namespace

int trackWidth(const Track& track) {
    return track.boxes * pitchOf(track);
}

void paintChances(QPainter& painter, const QRect& rect, const Chances& chances) {
    const Colours& c = colours();
    QPainterPath outline;
    outline.addRoundedRect(rect, px(3), px(3));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipPath(outline, Qt::IntersectClip);
    painter.setFont(textFont(0.85, QFont::DemiBold));
    painter.setPen(c.onChart);
    double left = rect.left();
    for (const auto& [chance, colour] :
         {std::pair{chances.victory, c.victory},
          {chances.stalemate, c.stalemate},
          {std::max(0.0, 1 - chances.victory - chances.stalemate), c.defeat}}) {
        const QRectF part(left, rect.top(), chance * rect.width(), rect.height());
        painter.fillRect(part.adjusted(0, 0, -1, 0), colour);
        if (const QString text = qt(percent(chance));
            painter.fontMetrics().horizontalAdvance(text) + 2 < part.width()) {
            painter.drawText(part, Qt::AlignCenter, text);
        }
        left = part.right();
    }
    painter.restore();
}

void paintTrack(QPainter& painter, QPoint leftMiddle, const Track& track) {
    if (track.kind == Track::Kind::Dice) {
        return paintDiamonds(painter, leftMiddle, track);
    }
    const QColor ink = track.kind == Track::Kind::Wounds ? colours().accent : colours().blue;
    for (int index = 0; index < track.boxes; ++index) {
        const QRect box(leftMiddle.x() + index * pitchOf(track), leftMiddle.y() - px(5), pitchOf(track) - 2,
                        px(10));
        painter.setPen(index < track.solid + track.partial ? ink : colours().quiet);
        painter.drawRect(box);
        if (index < track.solid + track.partial) {
            painter.fillRect(index < track.solid ? box : box.adjusted(0, box.height() / 2, 0, 0), ink);
        }
    }
}

int pipPitch() {
    return px(12);
}

void paintPips(QPainter& painter, QPoint leftMiddle, const Pips& pips) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const double radius = pipPitch() * 0.33;
    for (int pip = 0; pip < (pips.editable ? pips.room : pips.filled); ++pip) {
        const QPointF centre(leftMiddle.x() + (pip + 0.5) * pipPitch(), leftMiddle.y() + 0.5);
        const bool sound = pip < pips.filled - pips.damaged;
        painter.setPen(
            QPen(pip < pips.filled ? colours().accent : colours().quiet, pip < pips.filled ? 1.2 : 0.7));
        painter.setBrush(sound ? QBrush(colours().accent) : Qt::NoBrush);
        painter.drawEllipse(centre, radius, radius);
        if (!sound && pip < pips.filled) {
            painter.drawLine(centre + QPointF(-radius, radius), centre + QPointF(radius, -radius));
        }
    }
    painter.restore();
}

void paintDice(QPainter& painter, const QRectF& rect, const Roll& roll, std::optional<Set> used,
               const Colours& c) {
    std::vector<Set> groups = roll.sets();
    std::ranges::stable_partition(groups, [&](Set set) { return used && set.height == used->height; });
    for (const int face : roll.waste()) {
        groups.push_back({1, face});
    }
    const double size = std::min(rect.height(), rect.width() / std::max(1, roll.size()));
    QFont font = textFont(1, QFont::Bold);
    font.setPixelSize(std::max(1, qRound(size * 0.46)));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font);
    QRectF die(rect.left(), rect.center().y() - size / 2, size, size);
    for (const Set group : groups) {
        const bool counts = used && used->height == group.height;
        for (int drawn = 0; drawn < group.width; ++drawn) {
            const auto at = [&](double x, double y) { return die.topLeft() + QPointF(x, y) * size; };
            painter.setPen(Qt::NoPen);
            painter.setBrush(group.width == 1 ? c.line : counts ? c.accent : c.blue);
            painter.drawPolygon(QPolygonF(
                {at(0.5, 0), at(0.96, 0.32), at(0.96, 0.68), at(0.5, 1), at(0.04, 0.68), at(0.04, 0.32)}));
            painter.setPen(group.width == 1 ? c.ink : c.onAccent);
            painter.drawText(die, Qt::AlignCenter, QString::number(group.height));
            die.translate(size, 0);
        }
    }
    painter.restore();
}

SpanInk screenInk() {
    return {textFont(), textFont(1, QFont::DemiBold), textFont(), colours().ink, colours().quiet};
}

std::unique_ptr<QTextLayout> layOut(const std::vector<Span>& spans, const SpanInk& ink, double width,
                                    Qt::Alignment alignment) {
    QString text;
    QList<QTextLayout::FormatRange> formats;
    for (const Span& span : spans) {
        const QString run = qt(span.text).replace('\n', QChar::LineSeparator);
        QTextCharFormat format;
        const QFont& font = span.style == Span::Style::Strong  ? ink.strong
                            : span.style == Span::Style::Quiet ? ink.quiet
                                                               : ink.plain;
        // A format is costly for each property that it has, so it takes only those that differ.
        if (font.pointSizeF() != ink.plain.pointSizeF() || font.pixelSize() != ink.plain.pixelSize() ||
            font.families() != ink.plain.families()) {
            format.setFont(font);
        }
        if (font.weight() != ink.plain.weight()) {
            format.setFontWeight(font.weight());
        }
        if (font.italic() || span.italic) {
            format.setFontItalic(true);
        }
        if (span.struck) {
            format.setFontStrikeOut(true);
        }
        if (span.fixedPitch) {
            format.setFontFamilies(QFontDatabase::systemFont(QFontDatabase::FixedFont).families());
        }
        format.setForeground(span.style == Span::Style::Quiet ? ink.quietColour : ink.colour);
        if (span.term) {
            format.setUnderlineStyle(QTextCharFormat::DotLine);
        }
        formats.push_back({static_cast<int>(text.size()), static_cast<int>(run.size()), format});
        text += run;
    }
    auto layout = std::make_unique<QTextLayout>(text, ink.plain);
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout->setTextOption(option);
    layout->setFormats(formats);
    layout->setCacheEnabled(true);
    layout->beginLayout();
    double top = 0;
    for (QTextLine line = layout->createLine(); line.isValid(); line = layout->createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, top});
        top += line.height();
    }
    layout->endLayout();
    return layout;
}

} // namespace hmr::ui

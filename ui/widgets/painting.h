#pragma once

#include "core/wording.h"
#include "ui/models/cell.h"
#include "ui/widgets/theme.h"

#include <QColor>
#include <QFont>
#include <QPainter>
#include <QPoint>
#include <QRect>
#include <QRectF>
#include <QSize>
#include <QString>
#include <QTextLayout>

#include <memory>
#include <optional>
#include <vector>

namespace hmr::ui {

QColor thinned(QColor colour, float alpha);

/// Measures one line of text, and remembers the answer.
int textWidth(const QString& text, const QFont& font);

QSize badgeSize(const QString& text);
void paintBadge(QPainter& painter, const QRect& rect, const Badge& badge);

/// A key cap is a key's name drawn in a small frame.
int keyCapWidth(const QString& key);
void paintKeyCap(QPainter& painter, QPoint leftMiddle, const QString& key);

int trackWidth(const Track& track);
void paintTrack(QPainter& painter, QPoint leftMiddle, const Track& track);

/// Paints victory, stalemate and defeat from left to right, each with its percentage if there is room.
void paintChances(QPainter& painter, const QRect& rect, const Chances& chances);

int pipPitch();
void paintPips(QPainter& painter, QPoint leftMiddle, const Pips& pips);

/// Paints the dice in a row, shrunk to fit: first the set that was used, then other sets, then waste dice.
void paintDice(QPainter& painter, const QRectF& rect, const Roll& roll, std::optional<Set> used,
               const Colours& c = colours());

struct SpanInk {
    QFont plain;
    QFont strong;
    QFont quiet;
    QColor colour;
    QColor quietColour;
};

SpanInk screenInk();

/// Lays spans out in lines `width` wide, breaking inside a word if it has to.
std::unique_ptr<QTextLayout> layOut(const std::vector<Span>& spans, const SpanInk& ink, double width,
                                    Qt::Alignment alignment = Qt::AlignLeft);

} // namespace hmr::ui

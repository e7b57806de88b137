#include "ui/print/strips.h"

#include "ui/models/text.h"
#include "ui/widgets/figure_painting.h"
#include "ui/widgets/fonts.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/plan_painting.h"

#include <QColor>
#include <QFont>
#include <QFontMetricsF>
#include <QImage>
#include <QPen>
#include <QPointF>
#include <QRectF>
#include <QSizeF>
#include <QStringList>
#include <QTextLayout>
#include <QTextLine>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <variant>

namespace hmr::ui {

namespace {

using Layout = std::shared_ptr<QTextLayout>;
constexpr double bodyPoints = 10.2;
constexpr double lineHeight = 131;
constexpr double cellGap = 50;
constexpr int mostLinesKeptTogether = 8;

QFont paperFont(Face face, double points) {
    QFont font = fontOf(face);
    font.setStyleHint(QFont::Serif);
    font.setPixelSize(qRound(points * unitsPerPoint));
    font.setHintingPreference(QFont::PreferNoHinting);
    // Ligatures come back out of a PDF as holes in words.
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

/// Garamond's old-style figures are hard to read, so it is kept for titles.
QFont titleFont(double points) {
    return paperFont(Face::Title, points);
}

SpanInk bodyInk(double points = bodyPoints) {
    SpanInk ink{paperFont(Face::Paper, points), paperFont(Face::Paper, points),
                paperFont(Face::Paper, points * 0.9), Qt::black, Qt::black};
    ink.strong.setBold(true);
    ink.quiet.setItalic(true);
    return ink;
}

void rule(QPainter& painter, double y, double width, bool faint) {
    painter.setPen(
        QPen(faint ? QColor(170, 170, 170) : QColor(Qt::black), faint ? 4 : 7, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QPointF(0, y), QPointF(width, y));
}

void drawLine(QPainter& painter, const Layout& layout, int index, double x, double baseline) {
    if (index >= layout->lineCount()) {
        return;
    }
    const QTextLine line = layout->lineAt(index);
    line.draw(&painter, {x, baseline - line.ascent() - line.y()});
}

void addText(std::vector<Strip>& strips, const Layout& layout, double height, double x = 0) {
    for (int index = 0; index < layout->lineCount(); ++index) {
        strips.push_back(
            {height, [=](QPainter& painter) { drawLine(painter, layout, index, x, height * 0.78); }});
    }
}

void drawBoxes(QPainter& painter, const Report::Cell& cell, QRectF room) {
    const double pitch = std::min(room.height() * 0.85, room.width() / cell.boxes);
    painter.setPen(QPen(Qt::black, 5));
    painter.setBrush(Qt::NoBrush);
    for (int index = 0; index < cell.boxes; ++index) {
        const QRectF box(room.left() + index * pitch, room.center().y() - pitch * 0.38, pitch * 0.76,
                         pitch * 0.76);
        painter.drawRect(box);
        if (index < cell.crossed) {
            painter.drawLine(box.topLeft(), box.bottomRight());
            painter.drawLine(box.bottomLeft(), box.topRight());
        }
    }
}

void addRow(std::vector<Strip>& strips, const Report::Table& table, const std::vector<Report::Cell>& row,
            double width) {
    struct Placed {
        Report::Cell cell;
        Layout layout;
        double x;
        double width;
    };

    double total = 0;
    for (const auto& column : table.columns) {
        total += column.weight;
    }
    auto cells = std::make_shared<std::vector<Placed>>();
    std::size_t column = 0;
    double x = 0;
    int lines = 1;
    for (const Report::Cell& cell : row) {
        const bool right = table.columns.at(column).alignRight;
        double room = 0;
        for (int covered = 0; covered < cell.across; ++covered) {
            room += width * table.columns.at(column++).weight / total;
        }
        cells->push_back({cell,
                          layOut(cell.spans, bodyInk(), room - (table.ruled ? cellGap : 0),
                                 right ? Qt::AlignRight : Qt::AlignLeft),
                          x, room});
        lines = std::max(lines, cells->back().layout->lineCount());
        x += room;
    }
    const double padding = table.ruled ? 20 : 0;
    for (int line = 0; line < lines; ++line) {
        const double top = line == 0 ? padding : 0;
        const bool last = line == lines - 1;
        const double height = top + lineHeight + (last ? padding : 0);
        strips.push_back({height,
                          [=, ruled = table.ruled](QPainter& painter) {
                              for (const Placed& placed : *cells) {
                                  drawLine(painter, placed.layout, line, placed.x, top + lineHeight * 0.78);
                                  if (line == 0 && placed.cell.boxes > 0) {
                                      drawBoxes(painter, placed.cell,
                                                {placed.x, top, placed.width - cellGap, lineHeight});
                                  }
                              }
                              if (ruled && last) {
                                  rule(painter, height, width, true);
                              }
                          },
                          lines <= mostLinesKeptTogether && !last});
    }
}

/// Grey, with white where it was transparent.
QImage forPaper(const QImage& picture) {
    QImage flat(picture.size(), QImage::Format_RGB32);
    flat.fill(Qt::white);
    QPainter(&flat).drawImage(0, 0, picture);
    return flat.convertToFormat(QImage::Format_Grayscale8);
}

struct StripMaker {
    double width;
    std::vector<Strip> strips;

    void operator()(const Report::Heading& heading) {
        QFont font = titleFont(9.5);
        font.setLetterSpacing(QFont::AbsoluteSpacing, 4);
        const Layout text =
            layOut({plain(qt(heading.text).toUpper())}, {font, font, font, Qt::black, Qt::black}, width);
        const Layout trailing =
            layOut({{heading.trailing, Span::Style::Strong}}, bodyInk(11.5), width, Qt::AlignRight);
        strips.push_back({250,
                          [=, across = width](QPainter& painter) {
                              drawLine(painter, text, 0, 0, 185);
                              drawLine(painter, trailing, 0, 0, 185);
                              rule(painter, 228, across, false);
                          },
                          true});
    }

    void operator()(const Report::Picture& picture) {
        const bool inColour = picture.map;
        const double tallest = picture.map ? std::max(3000.0, width) : 3000;
        const QImage image = decodePicture(*picture.bytes);
        const QSizeF size =
            QSizeF(image.size())
                .scaled(std::min(width, image.width() * unitsPerPoint), tallest, Qt::KeepAspectRatio);
        strips.push_back({size.height() + 2 * cellGap, [=](QPainter& painter) {
                              painter.drawImage(QRectF({0, cellGap}, size),
                                                inColour ? image : forPaper(image));
                          }});
    }

    void operator()(const Report::Paragraph& paragraph) {
        if (paragraph.spaced) {
            strips.push_back({.height = cellGap, .paint = [](QPainter&) {}, .spare = true});
        }
        constexpr double step = 220;
        const double left = std::min(paragraph.indent * step, width / 2);
        if (!paragraph.marker.empty()) {
            const Layout marker = layOut({{paragraph.marker}}, bodyInk(), width);
            const double x = left - cellGap - marker->lineAt(0).naturalTextWidth();
            strips.push_back(
                {0, [=](QPainter& painter) { drawLine(painter, marker, 0, x, lineHeight * 0.78); }, true});
        }
        const std::size_t first = strips.size();
        addText(strips, layOut(paragraph.spans, bodyInk(), width - left), lineHeight, left);
        for (std::size_t index = first; paragraph.quoted && index < strips.size(); ++index) {
            strips[index].paint = [text = strips[index].paint](QPainter& painter) {
                painter.fillRect(QRectF(step / 2, 0, 14, lineHeight + 1), Qt::black);
                text(painter);
            };
        }
        if (!strips.empty() && paragraph.spans.size() == 1 &&
            paragraph.spans.front().style == Span::Style::Strong) {
            strips.back().keepWithNext = true;
        }
    }

    void operator()(const Report::Table& table) {
        std::vector<std::vector<Report::Cell>> rows = table.rows;
        if (table.ruled && std::ranges::any_of(table.columns, [](const Report::Table::Column& column) {
                return !column.title.empty();
            })) {
            rows.emplace(rows.begin());
            for (const auto& column : table.columns) {
                rows.front().push_back(cellOf(column.title, Span::Style::Quiet));
            }
        }
        std::shared_ptr<const std::vector<Strip>> head;
        for (const auto& row : rows) {
            const std::size_t first = strips.size();
            addRow(strips, table, row, width);
            for (Strip& strip : std::span(strips).subspan(first)) {
                strip.tableHead = head;
                strip.keepWithNext |= table.ruled && first == 0 && rows.size() > 1;
            }
            constexpr std::size_t mostLinesRepeated = 3;
            if (table.ruled && first == 0 && strips.size() <= mostLinesRepeated) {
                head = std::make_shared<const std::vector<Strip>>(strips);
            }
        }
    }

    void operator()(const Report::Lines& lines) {
        constexpr double height = 171;
        strips.assign(lines.count,
                      {.height = height,
                       .paint = [across = width](QPainter& painter) { rule(painter, height, across, true); },
                       .spare = true});
    }

    void operator()(const Drawing& drawing) {
        const QRectF room(0, cellGap, width, std::min(width, width * drawing.height / drawing.width));
        strips.push_back({room.height() + 2 * cellGap, [=](QPainter& painter) {
                              paintPlan(painter, drawing, room, bodyInk(9).plain, Qt::black, Qt::white);
                          }});
    }

    void operator()(const Figure& figure) {
        const double height = std::min(width * FigureLayout::aspectOf(figure), 1850.0);
        strips.push_back({height + 70, [=, across = width](QPainter& painter) {
                              FigureLayout(figure, {0, 30, across, height})
                                  .paint(painter, {bodyInk(8.5).plain, Qt::black, Qt::white, Qt::white,
                                                   Qt::white, Qt::black, Qt::black});
                          }});
    }
};

} // namespace

std::vector<Strip> stripsOf(const Report::Block& block, double width) {
    StripMaker maker{width, {}};
    std::visit(maker, block);
    return std::move(maker.strips);
}

std::vector<Strip> mastheadOf(const Report::Sheet& sheet, double width) {
    constexpr double titleHeight = 330;
    constexpr double pictureSide = 460;
    const QImage picture = decodePicture(*sheet.picture);
    const double left = picture.isNull() ? 0 : pictureSide + 90;
    const double rightWidth = width * 0.32;
    const double room = width - left - rightWidth;
    const QFont title =
        titleFont(QFontMetricsF(titleFont(26)).horizontalAdvance(qt(sheet.title)) > room ? 18 : 26);
    QFont italic = titleFont(12);
    italic.setItalic(true);
    const Layout brandText =
        layOut({{sheet.brand}}, {italic, italic, italic, Qt::black, Qt::black}, width, Qt::AlignRight);
    const Layout summary = layOut({{sheet.summary}}, bodyInk(), width, Qt::AlignRight);

    std::vector<Strip> strips{
        {0, [=](QPainter& painter) {
             drawLine(painter, brandText, 0, 0, titleHeight * 0.78);
             drawLine(painter, summary, 0, 0, titleHeight + lineHeight * 0.78);
             if (picture.isNull()) {
                 return;
             }
             QRectF frame({}, QSizeF(picture.size()).scaled(pictureSide, pictureSide, Qt::KeepAspectRatio));
             frame.moveCenter({pictureSide / 2, pictureSide / 2});
             painter.drawImage(frame, forPaper(picture));
         }}};
    const bool twoLines = QFontMetricsF(title).horizontalAdvance(qt(sheet.title)) > room;
    addText(strips, layOut({{sheet.title}}, {title, title, title, Qt::black, Qt::black}, room),
            titleHeight * (twoLines ? 0.66 : 1), left);
    addText(strips, layOut({{sheet.subtitle}}, bodyInk(), room), lineHeight, left);
    strips.push_back({80, [=](QPainter& painter) {
                          rule(painter, 55, width, false);
                          rule(painter, 75, width, false);
                      }});
    return strips;
}

Strip footerOf(const std::string& left, const std::string& right, double width) {
    const Layout leftText = layOut({{left, Span::Style::Quiet}}, bodyInk(), width);
    const QString fitted = QFontMetricsF(bodyInk().quiet).elidedText(qt(right), Qt::ElideRight, width * 0.34);
    const Layout rightText = layOut({quiet(fitted)}, bodyInk(), width * 0.35, Qt::AlignRight);
    return {200, [=](QPainter& painter) {
                drawLine(painter, leftText, 0, 0, 180);
                drawLine(painter, rightText, 0, width * 0.65, 180);
            }};
}

} // namespace hmr::ui

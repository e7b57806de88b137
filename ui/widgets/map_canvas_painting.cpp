#include "ui/widgets/map_canvas.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace hmr::ui {

namespace {

/// Draws marks and their captions, in pixels.
struct MarkPainter {
    QPainter& painter;
    QRectF room;
    double size;
    /// The places that a caption must keep clear of.
    std::vector<QRectF> taken;

    /// Writes the text at the first of the places that is free, if any is.
    void caption(const QString& text, const QPolygonF& places, const QColor& ink) {
        painter.setFont(textFont(0.78 * size));
        write(text, {0, 0, 1.0 * painter.fontMetrics().horizontalAdvance(text) + px(6), 1.0 * px(13 * size)},
              places, ink);
    }

    void write(const QString& text, QRectF box, const QPolygonF& places, const QColor& ink) {
        for (const QPointF& place : text.isEmpty() ? QPolygonF() : places) {
            box.moveCenter(place);
            if (room.contains(box) &&
                std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(box); })) {
                painter.fillRect(box, thinned(colours().parchment, 0.85F));
                painter.setPen(ink);
                painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
                return taken.push_back(box);
            }
        }
    }

    /// Writes a place's name below it, or else on any side that is free, or else on it.
    void name(const QRectF& place, const QString& text) {
        QFont font = headingFont(1.05);
        font.setItalic(true);
        painter.setFont(font);
        const QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + px(6), px(15));
        const QPointF down(0, (place.height() + box.height()) / 2 + px(4));
        const QPointF across((place.width() + box.width()) / 2 + px(4), 0);
        QPolygonF places(
            {down, -down, across, -across, {}, across + down, down - across, across - down, -across - down});
        write(text, box, places.translated(place.center()), colours().sepia);
    }

    void circle(const QLineF& radius, const QString& text, bool shaded) {
        const QColor ink = shaded ? realmColour(1).darker(150) : colours().redInk;
        painter.setPen(QPen(thinned(ink, shaded ? 0.35F : 0.5F), 1));
        painter.setBrush(shaded ? QBrush(thinned(ink, 0.08F)) : QBrush());
        painter.drawEllipse(radius.p1(), radius.length(), radius.length());
        // The caption goes as high as there is room, on the side that has more of it.
        QPolygonF places;
        const double side = radius.x1() < room.center().x() ? 1 : -1;
        for (const double way : {side, -side}) {
            const double top = std::max(-radius.length(), room.top() + px(9) - radius.y1());
            for (int step = 0; step < 24 && std::abs(top + step * px(9)) <= radius.length(); ++step) {
                const double down = top + step * px(9);
                places << radius.p1() +
                              QPointF(way * std::sqrt(std::pow(radius.length(), 2) - down * down), down);
            }
        }
        caption(text, places, ink);
    }

    void line(const QLineF& span, const QString& text, bool arrow) {
        const QColor ink = arrow ? realmColour(1).darker(150) : colours().sepia;
        painter.setPen(QPen(ink, arrow ? 1.8 * size : 1, arrow ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap));
        painter.drawLine(span);
        for (const int turn : {155, -155}) {
            if (arrow) {
                painter.drawLine(QLineF::fromPolar(px(8 * size), span.angle() + turn).translated(span.p2()));
            }
        }
        const QPointF above(0, -px(22 * size));
        caption(text,
                QPolygonF({span.center(), span.pointAt(0.3), span.pointAt(0.7), span.center() + above,
                           span.center() - above}),
                ink);
    }

    /// Draws the line where it truly runs, so that it crosses only what it should, and bends its ends to
    /// the tokens at the ends of `shown`.
    void sightLine(const QLineF& truly, const QLineF& shown, const QString& text) {
        const double bend = std::min(0.4, px(26 * size) / std::max(1.0, truly.length()));
        const QLineF middle(truly.pointAt(bend), truly.pointAt(1 - bend));
        line({shown.p1(), middle.p1()}, {}, false);
        line({shown.p2(), middle.p2()}, {}, false);
        line(middle, text, false);
    }

    void frame(const QRectF& box, const QString& text) {
        painter.setPen(QPen(colours().sepia, 1.5, Qt::DashDotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
        const QRectF seen = (box & room).adjusted(0, px(9), 0, -px(9));
        caption(
            text,
            QPolygonF({QPointF(seen.center().x(), seen.bottom()), QPointF(seen.center().x(), seen.top())}),
            colours().sepia);
    }

    /// Draws a chequered bar of a round length, and takes its place.
    void scaleBar(double scale, const QString& unit, const QPointF& corner) {
        const double most = px(110 * size) / scale;
        const double power = std::pow(10, std::floor(std::log10(most)));
        const double length = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
        const QString text = QString("%1 %2").arg(length).arg(unit);
        painter.setFont(textFont(0.85 * size));
        const QRectF bar(corner.x() + px(10), corner.y() - px(13 * size), length * scale, px(4 * size));
        taken.push_back(bar.adjusted(-px(4), -px(6 * size),
                                     painter.fontMetrics().horizontalAdvance(text) + px(9), px(6 * size)));
        painter.fillRect(taken.back(), thinned(colours().parchment, 0.7F));
        painter.setPen(QPen(colours().sepia, 0.8));
        constexpr int parts = 5;
        for (int part = 0; part < parts; ++part) {
            painter.setBrush(part % 2 == 0 ? colours().sepia : colours().parchment);
            painter.drawRect(QRectF(bar.left() + part * bar.width() / parts, bar.top(), bar.width() / parts,
                                    bar.height()));
        }
        painter.drawText(taken.back().adjusted(0, 0, -px(4), 0),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, text);
    }
};

} // namespace

void MapCanvas::paintBackdrop(const QRect& pixels) {
    QPainter ground(&painted_);
    ground.setClipRect(pixels);
    ground.fillRect(pixels, colours().parchment);
    ground.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    ground.translate(pixelOf({0, 0}));
    ground.scale(scale_, scale_);
    if (backdrop_) {
        backdrop_(ground, {placeOf(pixels.topLeft()), placeOf(QRectF(pixels).bottomRight())}, 1 / scale_);
    }
}

void MapCanvas::panBy(const QPoint& pixels) {
    atHome_ = false;
    middle_ -= QPointF(pixels) / scale_;
    // A picture cannot be moved by part of a pixel, which a screen scaled by a fraction would need.
    const double ratio = painted_.devicePixelRatio();
    if (!roaming_ || painted_.isNull() || ratio != std::floor(ratio)) {
        return look(middle_, scale_);
    }
    painted_.scroll(qRound(pixels.x() * ratio), qRound(pixels.y() * ratio), painted_.rect());
    for (const QRect& strip : QRegion(viewport()->rect()) - viewport()->rect().translated(pixels)) {
        paintBackdrop(strip);
    }
    arrange();
}

void MapCanvas::drawBackground(QPainter* painter, const QRectF& /*exposed*/) {
    if (painted_.isNull() || painted_.devicePixelRatio() != devicePixelRatioF()) {
        painted_ = QPixmap(viewport()->size() * devicePixelRatioF() + QSize(1, 1));
        painted_.setDevicePixelRatio(devicePixelRatioF());
        painted_.fill(colours().parchment);
        paintBackdrop(viewport()->rect());
    }
    painter->drawPixmap(0, 0, painted_);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    MarkPainter marks{*painter, viewport()->rect(), tokenSize_, {}};
    if (!unit_.isEmpty()) {
        // A chart's scale keeps inside its frame.
        const QRectF sheet =
            QRectF(pixelOf(home_.topLeft()), pixelOf(home_.bottomRight())).adjusted(px(6), 0, 0, -px(8));
        const QRectF room = viewport()->rect();
        marks.scaleBar(scale_, unit_,
                       (roaming_ && room.intersects(sheet) ? room & sheet : room).bottomLeft());
    }
    painter->setPen(QPen(thinned(colours().sepia, 0.7F), 1));
    painter->setBrush(colours().sepia);
    for (qsizetype index = 0; index < rests_.size(); ++index) {
        const TokenItem& item = *tokens_[index];
        const QPointF corner(item.radius(), item.radius());
        marks.taken.insert(marks.taken.end(), {QRectF(rests_[index] - corner, rests_[index] + corner),
                                               item.label().translated(rests_[index])});
        // A thread ties a token that has been fanned out to its true place.
        if (const QLineF thread(pixelOf(item.token().at), rests_[index]); thread.length() > item.radius()) {
            painter->drawLine(thread);
            painter->drawEllipse(thread.p1(), 1.2, 1.2);
        }
    }
    const auto endOf = [this](const QString& id, const QPointF& place) {
        const auto item =
            std::ranges::find(tokens_, id, [](const TokenItem* each) { return each->token().id; });
        return item == tokens_.end() ? pixelOf(place) : rests_[item - tokens_.begin()];
    };
    for (const MapMark& mark : marks_) {
        using Kind = MapMark::Kind;
        const QLineF span(endOf(mark.fromToken, mark.from), endOf(mark.toToken, mark.to));
        if (mark.kind == Kind::Frame) {
            marks.frame({span.p1(), span.p2()}, mark.text);
        } else if (mark.kind == Kind::Name) {
            marks.name({span.p1(), span.p2()}, mark.text);
        } else if (mark.kind == Kind::Ring || mark.kind == Kind::Disc) {
            marks.circle(span, mark.text, mark.kind == Kind::Disc);
        } else if (mark.kind == Kind::Arrow) {
            marks.line(span, mark.text, true);
        } else {
            marks.sightLine({pixelOf(mark.from), pixelOf(mark.to)}, span, mark.text);
        }
    }
    painter->restore();
}

void MapCanvas::drawForeground(QPainter* painter, const QRectF& /*exposed*/) {
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (pulse_.state() == QAbstractAnimation::Running) {
        const double phase = std::fmod(pulse_.currentValue().toDouble(), 1);
        const double radius = px(34 * tokenSize_) * (1.15 - phase);
        painter->setPen(QPen(colours().redInk, 3 * tokenSize_));
        painter->drawEllipse(pixelOf(pointer_), radius, radius);
        painter->drawEllipse(pixelOf(pointer_), tokenSize_, tokenSize_);
    }
    if (moved_ && gesture_ != Gesture::None && gesture_ != Gesture::Pan) {
        paintGesture(*painter);
    }
    painter->restore();
}

void MapCanvas::paintGesture(QPainter& painter) const {
    using Trace = MapTool::Trace;
    const Trace trace = gesture_ == Gesture::Band ? Trace::Box : tool_ ? tool_->trace : Trace::Line;
    QPolygonF pixels;
    for (const QPointF& place : trail_) {
        pixels << pixelOf(place);
    }
    MarkPainter marks{painter, viewport()->rect(), tokenSize_, {}};
    if (trace == Trace::Line) {
        const QPointF way = gesture_ == Gesture::Drag ? dragOffset() : trail_.back() - trail_.front();
        marks.line({pixels.back() - way * scale_, pixels.back()},
                   unit_.isEmpty() ? ""
                                   : QString("%1 %2").arg(qRound(std::hypot(way.x(), way.y()))).arg(unit_),
                   false);
    } else if (trace == Trace::Box) {
        painter.setPen(QPen(colours().sepia, 1, Qt::DashLine));
        painter.setBrush(thinned(colours().sepia, 0.1F));
        painter.drawRect(QRectF(pixels.front(), pixels.back()));
    } else if (trace != Trace::Click && tool_) {
        painter.setPen(QPen(thinned(colours().sepia, trace == Trace::Brush ? 0.25F : 1),
                            std::max(2.0, tool_->width * scale_), Qt::SolidLine, Qt::RoundCap,
                            Qt::RoundJoin));
        painter.drawPolyline(pixels);
    }
}

} // namespace hmr::ui

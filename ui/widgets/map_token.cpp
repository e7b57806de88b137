#include "ui/widgets/map_token.h"

#include "ui/models/text.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

#include <algorithm>
#include <cmath>
#include <utility>

namespace hmr::ui {

namespace {

/// The piece is drawn in units of which its radius is this many.
constexpr double pieceRadius = 8.5;
constexpr double rimRadius = 10.5;
constexpr double haloRadius = 15;

QFont tokenNameFont(double size) {
    return textFont(0.8 * size);
}

QFont tokenNoteFont(double size) {
    return textFont(0.8 * size, QFont::Bold);
}

/// A long name takes a second line, so that it covers less of the ground.
QSizeF sizeOfName(const QString& name, double size) {
    const QRectF room(0, 0, px(150 * size), 0);
    const QRectF taken = QFontMetricsF(tokenNameFont(size)).boundingRect(room, Qt::TextWordWrap, name);
    return {name.isEmpty() ? 0 : std::ceil(taken.width()) + 1, taken.height()};
}

QPainterPath tokenOutline(MapToken::Shape shape, double radius) {
    QPainterPath path;
    const double corner = shape == MapToken::Shape::Round ? radius : radius - 6;
    path.addRoundedRect(QRectF(-radius, -radius, 2 * radius, 2 * radius), corner, corner);
    return path;
}

void paintHorseHead(QPainter& painter) {
    painter.setPen(QPen(colours().parchment, 1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(colours().sepia);
    painter.drawPolygon(QPolygonF({{3, -7},
                                   {4, -13},
                                   {8, -17},
                                   {9, -20},
                                   {11, -17},
                                   {14, -15},
                                   {19, -9},
                                   {17, -6.5},
                                   {12, -9.5},
                                   {11, -6},
                                   {12, -1}}));
}

} // namespace

TokenItem::TokenItem(double size) : size_(size) {
    setFlag(ItemIsSelectable);
    setCacheMode(DeviceCoordinateCache);
}

void TokenItem::setToken(const MapToken& token) {
    if (token.name != token_.name) {
        nameSize_ = sizeOfName(token.name, size_);
    }
    if (token.note != token_.note) {
        noteWidth_ = QFontMetricsF(tokenNoteFont(size_)).horizontalAdvance(token.note);
    }
    token_ = token;
    setToolTip(asTip(token.tip));
    setZValue(ringed_ ? 3 : token.fallen ? 0 : token.mounted || token.hurt > 0 ? 2 : 1);
    update();
}

void TokenItem::setSize(double size) {
    prepareGeometryChange();
    size_ = size;
    nameSize_ = {0, 0};
    setToken(std::exchange(token_, {}));
}

void TokenItem::setRinged(bool ringed) {
    if (std::exchange(ringed_, ringed) != ringed) {
        setToken(token_);
    }
}

double TokenItem::radius() const {
    return px(12 * size_);
}

QSizeF TokenItem::labelSize(bool named) const {
    const double name = named ? nameSize_.width() : 0;
    const double gap = px(3 * size_);
    const double width = name + noteWidth_ + (name > 0 && noteWidth_ > 0 ? gap : 0);
    return width > 0 ? QSizeF(qRound(width + 2 * gap),
                              std::max(px(14 * size_), named ? qRound(nameSize_.height()) : 0))
                     : QSizeF();
}

void TokenItem::setLabel(const QRectF& place, bool named) {
    if (place != label_ || named != named_) {
        prepareGeometryChange();
        label_ = place;
        named_ = named;
        update();
    }
}

QRectF TokenItem::boundingRect() const {
    const double reach = radius() * 1.8;
    return QRectF(-reach, -reach, 2 * reach, 2 * reach) | label_;
}

QPainterPath TokenItem::shape() const {
    return tokenOutline(MapToken::Shape::Round, radius());
}

void TokenItem::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/) {
    painter->setRenderHint(QPainter::Antialiasing);
    paintLabel(*painter);
    // Many pieces look alike, and a change of label leaves the piece as it was.
    const double ratio = painter->device()->devicePixelRatioF();
    const int reach = qRound(radius() * 1.75);
    QString look = "token";
    for (const double part :
         std::initializer_list<double>{radius(), ratio, 1.0 * colours().parchment.rgb(), 1.0 * token_.colour,
                                       token_.ready.value_or(-1), token_.hurt}) {
        look += ' ' + QString::number(part, 'g', 10);
    }
    for (const bool part : {token_.shape == MapToken::Shape::Round, token_.mounted, token_.fallen,
                            token_.hidden, ringed_, isSelected()}) {
        look += part ? 'y' : 'n';
    }
    QPixmap piece;
    if (!QPixmapCache::find(look, &piece)) {
        piece = QPixmap(QSize(2 * reach, 2 * reach) * ratio);
        piece.setDevicePixelRatio(ratio);
        piece.fill(Qt::transparent);
        QPainter fresh(&piece);
        fresh.setRenderHint(QPainter::Antialiasing);
        fresh.translate(reach, reach);
        fresh.scale(radius() / 12, radius() / 12);
        paintPiece(fresh);
        fresh.end();
        QPixmapCache::insert(look, piece);
    }
    painter->drawPixmap(-reach, -reach, piece);
    const bool hollow = token_.fallen || token_.hidden;
    painter->setFont(textFont(0.85 * size_, QFont::Bold));
    painter->setPen(hollow ? colours().sepia : colours().onChart);
    painter->drawText(shape().boundingRect(), Qt::AlignCenter, token_.key);
}

void TokenItem::paintPiece(QPainter& painter) const {
    const Colours& c = colours();
    const QColor side = realmColour(token_.colour).darker(115);
    if (ringed_ || isSelected()) {
        painter.setPen(QPen(c.sepia, ringed_ ? 1.2 : 0.8, ringed_ ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(realmColour(3).lighter(ringed_ ? 175 : 240));
        painter.drawPath(tokenOutline(token_.shape, haloRadius));
    }
    if (token_.mounted) {
        paintHorseHead(painter);
    }
    painter.fillPath(tokenOutline(token_.shape, rimRadius), c.parchment);
    if (token_.ready && !token_.fallen) {
        QPainterPath done({0, 0});
        done.arcTo(QRectF(-20, -20, 40, 40), 90, -360 * *token_.ready);
        const QPainterPath rim = tokenOutline(token_.shape, rimRadius);
        painter.strokePath(rim, QPen(c.sepia, 0.8, Qt::DotLine));
        painter.save();
        painter.setClipPath(done);
        painter.strokePath(rim, QPen(c.sepia, 1.8));
        painter.restore();
    }
    const bool hollow = token_.fallen || token_.hidden;
    painter.setPen(QPen(side, hollow ? 1.4 : 0.5, token_.hidden ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(hollow ? c.parchment : side);
    painter.drawPath(tokenOutline(token_.shape, pieceRadius));
    if (token_.fallen) {
        painter.setPen(QPen(side, 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(-9, 9, 9, -9));
    } else if (token_.hurt > 0) {
        const QRectF bar(-9, 7.5, 18, 4.5);
        painter.fillRect(bar, c.onChart);
        painter.fillRect(bar.adjusted(0, 0, bar.width() * (std::min(token_.hurt, 1.0) - 1), 0), c.defeat);
        painter.setPen(QPen(c.sepia, 0.8));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(bar);
    }
}

void TokenItem::paintLabel(QPainter& painter) const {
    if (label_.isEmpty()) {
        return;
    }
    painter.setPen(Qt::NoPen);
    painter.setBrush(thinned(colours().parchment, 0.8F));
    painter.drawRoundedRect(label_, 3, 3);
    const QRectF text = label_.adjusted(px(3 * size_), 0, -px(3 * size_), 0);
    constexpr int centred = Qt::AlignVCenter | Qt::TextDontClip;
    // The note stands next to the piece.
    const bool leftOfPiece = label_.right() < 0;
    painter.setFont(tokenNoteFont(size_));
    painter.setPen(colours().redInk);
    painter.drawText(text, centred | (leftOfPiece ? Qt::AlignRight : Qt::AlignLeft), token_.note);
    if (named_) {
        painter.setFont(tokenNameFont(size_));
        painter.setPen(colours().sepia);
        const double spare = text.width() - nameSize_.width();
        painter.drawText(leftOfPiece ? text.adjusted(0, 0, -spare, 0) : text.adjusted(spare, 0, 0, 0),
                         centred | Qt::TextWordWrap | (leftOfPiece ? Qt::AlignRight : Qt::AlignLeft),
                         token_.name);
    }
}

} // namespace hmr::ui

#pragma once

#include <QGraphicsItem>
#include <QPointF>
#include <QString>

#include <optional>

namespace hmr::ui {

/// A piece on a map. It keeps its size on the screen at every zoom.
struct MapToken {
    enum class Shape { Round, Square };

    QString id;
    QPointF at;
    /// A letter or two, drawn on the piece.
    QString key;
    /// The label beside the piece, which is left out where there is no room for it.
    QString name;
    /// A short figure, such as a chance. It is given room before any name.
    QString note;
    /// An index for `realmColour`.
    int colour = 0;
    Shape shape = Shape::Round;
    /// How much of the rim is drawn, from 0 to 1. With none, the piece has no rim.
    std::optional<double> ready;
    /// How full the bar under the piece is, from 0 to 1. At 0 there is no bar.
    double hurt = 0;
    bool mounted = false;
    /// If true, the piece is struck through.
    bool fallen = false;
    /// If true, the piece is drawn as a broken outline.
    bool hidden = false;
    QString tip;
    /// How many pixels from its place the piece stands.
    QPointF offset;
    bool operator==(const MapToken&) const = default;
};

/// Draws a token and its label. Its own coordinates are pixels, measured from the token's middle.
class TokenItem : public QGraphicsItem {
public:
    explicit TokenItem(double size);

    const MapToken& token() const { return token_; }

    void setToken(const MapToken& token);
    void setSize(double size);
    void setRinged(bool ringed);

    /// Returns how far from its middle a neighbour must keep.
    double radius() const;
    QSizeF labelSize(bool named) const;
    /// Shows the note, and the name too if `named` is true, in this place. An empty place hides both.
    void setLabel(const QRectF& place, bool named);

    const QRectF& label() const { return label_; }

    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintPiece(QPainter& painter) const;
    void paintLabel(QPainter& painter) const;

    MapToken token_;
    double size_;
    QRectF label_;
    QSizeF nameSize_{0, 0};
    double noteWidth_ = 0;
    bool named_ = false;
    bool ringed_ = false;
};

} // namespace hmr::ui

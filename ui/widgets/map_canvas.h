#pragma once

#include "ui/widgets/map_token.h"

#include <QGraphicsView>
#include <QPixmap>
#include <QPolygonF>
#include <QStringList>
#include <QVariantAnimation>

#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace hmr::ui {

/// A figure drawn under the tokens, with a caption.
struct MapMark {
    /// A `Ring` and a shaded `Disc` have their middle at `from`, and pass through `to`. A `Frame` has its
    /// corners there. A `Name` is only a caption, and stands beside the box that has its corners there.
    enum class Kind { Ring, Disc, Line, Arrow, Frame, Name };

    Kind kind = Kind::Line;
    QPointF from;
    QPointF to;
    QString text;
    /// If these name tokens, a line is drawn from and to where they are shown.
    QString fromToken;
    QString toToken;
    bool operator==(const MapMark&) const = default;
};

/// What the left button does in place of picking and dragging tokens.
struct MapTool {
    /// The figure that follows the mouse. A `Brush` is a trail `width` units wide.
    enum class Trace { Click, Line, Box, Trail, Brush };

    Trace trace = Trace::Click;
    /// Takes the gesture: one point for a click, two for a line or a box, and every point of a trail.
    std::function<void(const QPolygonF&)> done;
    double width = 0;
};

/// A map that pans and zooms, with tokens on it. It knows nothing of what it shows, and changes nothing: it
/// reports what the user did. Lengths are in the map's own units, and y runs down the screen.
/// The scene is laid out in the viewport's pixels, so that tokens and labels stay sharp.
class MapCanvas : public QGraphicsView {
    Q_OBJECT

public:
    /// Paints `area` in the map's units. `pixel` is the length of one pixel.
    using Backdrop = std::function<void(QPainter& painter, const QRectF& area, double pixel)>;

    /// `unit` follows each length, as in "20 yd", and with none no lengths are shown.
    /// `tokenSize` scales the tokens and all lettering.
    explicit MapCanvas(QString unit, double tokenSize = 1);

    void setTokenSize(double size);

    /// Sets what lies under everything. It is painted again only when the view moves.
    void setBackdrop(Backdrop backdrop);
    /// Shows these tokens. Only those that differ are drawn again.
    void setTokens(const std::vector<MapToken>& tokens);
    void setMarks(std::vector<MapMark> marks);

    void setUnit(QString unit) { unit_ = std::move(unit); }

    /// Rings one token, or none if `id` is empty.
    void setRinged(const QString& id);

    /// Sets the area that `fit` shows. Until the user pans or zooms, the view keeps all of it in sight.
    void setHome(const QRectF& area);
    void fit();
    void zoomBy(double factor);
    QRectF visibleArea() const;
    /// Pans the map if the place is out of sight.
    void bringIntoView(const QPointF& place);

    /// Has the map ignore the mouse and the keys, so that they reach its parent.
    void setReadOnly();

    /// Has a drag on open ground pan the map, where it would select tokens, and leaves no margin for their
    /// names.
    void setRoaming() { roaming_ = true; }

    void setTool(std::optional<MapTool> tool);
    /// Shows a pulsing ring at the place for a moment.
    void pointAt(const QPointF& place);

    QStringList selection() const;
    void select(const QStringList& ids);

    const std::vector<TokenItem*>& tokens() const { return tokens_; }

    const std::vector<MapMark>& marks() const { return marks_; }

    /// Converts between the map's units and the viewport's pixels, without rounding.
    QPointF pixelOf(const QPointF& place) const;
    QPointF placeOf(const QPointF& pixel) const;

signals:
    void picked(const QString& id);
    /// The user has clicked open ground, and no tool has taken the click.
    void tapped(const QPointF& place);
    void selected();
    /// The user has dragged these tokens by `offset`. They go back unless `setTokens` moves them.
    void dragged(const QStringList& ids, const QPointF& offset);
    /// `id` is empty for a click on open ground.
    void menuWanted(const QString& id, const QPointF& place, const QPoint& onScreen);
    void fileDropped(const QString& path);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum class Gesture { None, Pan, Drag, Band, Tool };

    void look(const QPointF& middle, double scale);
    /// Moves the map, and paints only the strips of the backdrop that come into view.
    void panBy(const QPoint& pixels);
    void paintBackdrop(const QRect& pixels);
    void zoomAbout(const QPointF& pixel, double factor);
    /// Fans out tokens that overlap, and finds room for their labels.
    void arrange();
    TokenItem* tokenAt(const QPointF& pixel) const;
    /// Returns how far the selected tokens have been dragged.
    QPointF dragOffset() const;
    void finishGesture(Gesture gesture, const QMouseEvent& event);
    void paintGesture(QPainter& painter) const;

    QString unit_;
    double tokenSize_;
    Backdrop backdrop_;
    QPixmap painted_;
    std::vector<TokenItem*> tokens_;
    std::vector<MapMark> marks_;
    QRectF home_{-50, -50, 100, 100};
    bool atHome_ = true;
    bool roaming_ = false;
    QPointF middle_;
    /// Pixels to the unit.
    double scale_ = 1;
    std::optional<MapTool> tool_;
    Gesture gesture_ = Gesture::None;
    /// The places that the mouse has passed in this gesture.
    QPolygonF trail_;
    bool moved_ = false;
    QString grabbed_;
    /// Where each token rests, in pixels, once the tokens have been fanned out.
    QPolygonF rests_;
    QPointF pointer_;
    QVariantAnimation pulse_;
};

} // namespace hmr::ui

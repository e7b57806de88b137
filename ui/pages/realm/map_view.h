#pragma once

#include "rules/campaign/campaign.h"
#include "ui/pages/realm/chart.h"
#include "ui/widgets/parts.h"

#include <QGraphicsView>
#include <QImage>
#include <QKeyEvent>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QWheelEvent>

#include <optional>
#include <vector>

namespace hmr::ui {

/// The map. Dragging pans it and the wheel zooms it; the arrows go from area to area.
class MapView : public QGraphicsView {
    Q_OBJECT

public:
    /// What a drag from an area does. Army counters can be dragged only in `Marches` mode.
    enum class Dragging { Pans, Marches, Draws, Paints };

    MapView();

    void display(const Campaign& campaign, std::optional<AreaId> area, std::optional<FieldArmyId> army = {});

    void setDragging(Dragging dragging) { dragging_ = dragging; }

    void fit();
    void zoom(double factor);
    /// Returns the area's position in the viewport.
    QPoint pointOf(AreaId id) const;

signals:
    /// `area` is empty for a click on the sea.
    void clicked(std::optional<hmr::AreaId> area, QPoint place);
    void stepped(hmr::AreaId area);
    void entered(hmr::AreaId area);
    void dragged(hmr::AreaId from, std::optional<hmr::AreaId> to, QPoint place);
    /// Emitted after a paint stroke, with every area that it crossed, in order.
    void painted(const std::vector<hmr::AreaId>& areas);
    void armyChosen(hmr::FieldArmyId army);
    void armyDragged(hmr::FieldArmyId army, hmr::AreaId to);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Grip {
        QPoint start;
        QPoint last;
        std::optional<AreaId> area;
        std::optional<FieldArmyId> army;
        bool moved = false;
        std::vector<AreaId> stroke;
    };

    bool pulling() const {
        return grip_ && grip_->moved &&
               (dragging_ == Dragging::Draws ? grip_->area.has_value() : grip_->army.has_value());
    }

    bool painting() const { return grip_ && grip_->area && dragging_ == Dragging::Paints; }

    void brush(QPoint from, QPoint to);
    void panBy(QPoint pixels);

    Chart chart_;
    /// Names the shaded province and its realm, for which the map itself has no room.
    QLabel* province_ = label();
    std::optional<PictureId> pictureId_;
    QImage picture_;
    QRectF pictureRect_;
    std::optional<AreaId> area_;
    std::optional<FieldArmyId> army_;
    Dragging dragging_ = Dragging::Pans;
    std::optional<Grip> grip_;
    /// True until the user zooms or pans. While it is true, the whole map is kept in view.
    bool fitted_ = true;
};

} // namespace hmr::ui

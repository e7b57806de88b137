#pragma once

#include "ui/chart/chart.h"
#include "ui/widgets/map_canvas.h"

#include <QKeyEvent>

#include <optional>
#include <vector>

namespace hmr::ui {

/// Shows a chart. Dragging pans it and the wheel zooms it; the arrows go from area to area.
class MapView : public MapCanvas {
    Q_OBJECT

public:
    /// What a drag from an area does, besides moving an army's counter.
    enum class Dragging { Pans, Draws, Paints };

    explicit MapView(Chart::Subject subject = Chart::Subject::Realms);

    void display(const Campaign& campaign, std::optional<AreaId> area = {},
                 std::optional<FieldArmyId> army = {});
    void setDragging(Dragging dragging);
    void showWhole();

    const Chart& chart() const { return chart_; }

    /// Returns the area's position in the viewport.
    QPoint pointOf(AreaId id) const;

signals:
    /// `area` is empty for a click outside every area.
    void clicked(std::optional<hmr::AreaId> area, QPoint place);
    void stepped(hmr::AreaId area);
    void entered(hmr::AreaId area);
    void drawn(hmr::AreaId from, std::optional<hmr::AreaId> to, QPoint place);
    /// Emitted after a paint stroke, with every area that it crossed, in order.
    void painted(const std::vector<hmr::AreaId>& areas);
    void armyChosen(hmr::FieldArmyId army);
    void armyDragged(hmr::FieldArmyId army, hmr::AreaId to);
    void partyDragged(QPoint place);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    void brush(const QPolygonF& trail);
    void drop(const QString& id, const QPointF& offset);
    QRectF whole() const;
    std::optional<FieldArmyId> armyOfToken(const QString& id) const;

    Chart chart_;
    std::vector<FieldArmyId> armies_;
    std::optional<AreaId> area_;
    QString army_;
    std::optional<PictureId> picture_;
    Dragging dragging_ = Dragging::Pans;
};

} // namespace hmr::ui

#pragma once

#include "rules/realm/realm_draft.h"
#include "rules/realm/supply.h"

#include <QColor>
#include <QPolygonF>
#include <QRectF>

#include <optional>
#include <vector>

class QPainter;

namespace hmr::ui {

/// Lays out and paints a theatre's map. Each area covers the land nearer to its centre than to any other.
class Chart {
public:
    /// Updates the chart from the theatre. Returns whether the layer that `paintGround` draws has changed.
    bool follow(const RealmView& view);

    QRectF bounds() const { return bounds_; }

    std::optional<AreaId> areaAt(QPointF place) const;
    std::optional<FieldArmyId> armyAt(QPointF place) const;
    std::optional<QPointF> placeOf(AreaId id) const;
    /// Returns the nearest area in the given direction from the area `id`.
    std::optional<AreaId> beside(AreaId id, QPointF direction) const;

    /// Paints the layer that seldom changes. If `overPicture` is true, the layer is translucent.
    void paintGround(QPainter& painter, const QRectF& exposed, bool overPicture) const;
    /// Tints the areas in the colour of the selected province.
    void paintTint(QPainter& painter, const std::vector<AreaId>& areas) const;
    /// Paints the supply lines, the armies and the selection.
    void paintForces(QPainter& painter, std::optional<AreaId> area, std::optional<FieldArmyId> army) const;

private:
    struct Plot {
        QPolygonF outline;
        /// For each edge, indexed by its first corner: the neighbouring area, if there is one.
        std::vector<std::optional<int>> across;
    };

    struct Standing {
        std::optional<int> owner;
        std::optional<int> holder;
        bool fortress = false;
        bool besieged = false;
        int ships = 0;
        bool operator==(const Standing&) const = default;
    };

    struct Counter {
        FieldArmyId id;
        QRectF box;
        int colour = 0;
        int strength = 0;
        /// The supply line from the army's area to a city. It is empty if the army is cut off.
        QPolygonF supply;
    };

    void survey();
    void paintMarks(QPainter& painter, int index) const;
    QPointF centreOf(int index) const;

    Shared<Atlas> atlas_;
    Network network_{Atlas()};
    std::vector<Plot> plots_;
    std::vector<Standing> standings_;
    std::vector<Counter> counters_;
    QRectF bounds_;
};

} // namespace hmr::ui

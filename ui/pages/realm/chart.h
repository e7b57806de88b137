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

/// A theatre as it is drawn. Each area is the ground that is nearer to it than to any other.
class Chart {
public:
    /// Takes up the theatre as it now is. Returns whether the ground looks any different.
    bool follow(const RealmView& view);

    QRectF bounds() const { return bounds_; }

    std::optional<AreaId> areaAt(QPointF place) const;
    std::optional<FieldArmyId> armyAt(QPointF place) const;
    std::optional<QPointF> placeOf(AreaId id) const;
    /// The nearest area that lies that way.
    std::optional<AreaId> beside(AreaId id, QPointF direction) const;

    /// What seldom changes. `overPicture` leaves it clear enough to see through.
    void paintGround(QPainter& painter, const QRectF& exposed, bool overPicture) const;
    /// Shades them as the province in hand is shaded.
    void paintTint(QPainter& painter, const std::vector<AreaId>& areas) const;
    /// Supply lines, armies and whatever is in hand.
    void paintForces(QPainter& painter, std::optional<AreaId> area, std::optional<FieldArmyId> army) const;

private:
    struct Plot {
        QPolygonF outline;
        /// For the side that leaves each corner: the area across it, or none at the edge of the land.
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
        /// From its area to a city. Empty if it is cut off.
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

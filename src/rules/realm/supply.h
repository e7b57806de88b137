#pragma once

#include "rules/realm/realm_draft.h"

#include <optional>
#include <vector>

namespace hmr {

/// Where one realm's supplies can reach.
class Supply {
public:
    struct Stage {
        AreaId area;
        /// True if the supplies reach this area by river.
        bool river = false;
    };

    Supply(const RealmView& view, const Network& network, RealmId realm);

    /// Returns the supply line from the area back to a city. It is empty if the area is cut off.
    std::vector<Stage> lineFrom(AreaId area) const;
    /// Returns the distance in areas to the nearest city that could supply, whoever holds the areas between.
    /// Returns none if there is no route.
    std::optional<int> distanceFrom(AreaId area) const;

private:
    /// The search has two nodes for each area: one reached by land, and one by river.
    void search(const std::vector<bool>& friendly, const std::vector<bool>& blocked);

    const Atlas& atlas_;
    const Network& network_;
    std::vector<int> sources_;
    /// For each node, the previous node (itself for a source) and the distance from that source.
    std::vector<std::optional<int>> previous_;
    std::vector<int> length_;
};

/// Returns each army's line, in the order of the armies.
std::vector<std::vector<Supply::Stage>> supplyLines(const RealmView& view);

} // namespace hmr

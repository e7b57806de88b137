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
        /// The supplies arrive there by river.
        bool river = false;
    };

    Supply(const RealmView& view, const Network& network, RealmId realm);

    /// From that area back to a city. Empty if it is cut off.
    std::vector<Stage> lineFrom(AreaId area) const;
    /// The areas to the nearest city that could supply, whoever holds them. None if there is no way to any.
    std::optional<int> distanceFrom(AreaId area) const;

private:
    /// Each area is two nodes: reached by land, and then by river.
    void search(const std::vector<bool>& friendly, const std::vector<bool>& blocked);

    const Atlas& atlas_;
    const Network& network_;
    std::vector<int> sources_;
    /// By node: the one before it, which for a source is itself; and how far it is from that source.
    std::vector<std::optional<int>> previous_;
    std::vector<int> length_;
};

/// Each army's line, in the order of the armies.
std::vector<std::vector<Supply::Stage>> supplyLines(const RealmView& view);

} // namespace hmr

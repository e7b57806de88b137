#pragma once

#include "rules/campaign/campaign.h"
#include "rules/combat/ground.h"

#include <optional>
#include <string>

namespace hmr::ui {

/// Paints the fog into the ground's picture, so that the players' map never holds what lies under it.
class FogMask {
public:
    /// Returns the ground's picture alone, masked. The work is done again only when its result would differ.
    const Pictures& masked(const Ground& ground, const Pictures& pictures);

private:
    std::optional<Backdrop> backdrop_;
    Fog fog_;
    Pictures masked_;
};

} // namespace hmr::ui

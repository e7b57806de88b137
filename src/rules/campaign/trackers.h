#pragma once

#include "rules/campaign/campaign.h"

namespace hmr {

// Returns paper on which to run a fight with no computer.

Report blankSkirmishTracker(const Campaign& campaign);

/// Returns a printable record of the current fight and skirmish, including hidden enemies.
Report presentFights(const Campaign& campaign);

} // namespace hmr

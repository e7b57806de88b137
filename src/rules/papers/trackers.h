#pragma once

#include "rules/campaign/campaign.h"
#include "rules/papers/ground_plan.h"

namespace hmr {

// Returns paper on which to run a fight with no computer.

Report blankSkirmishTracker(const Campaign& campaign);

/// Returns a printable record of the current fight and skirmish, including hidden enemies. A man who
/// has no key is given a number from 10 up.
Report presentFights(const Campaign& campaign, FighterKeys keys = {});

} // namespace hmr

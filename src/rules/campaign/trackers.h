#pragma once

#include "rules/campaign/campaign.h"

namespace hmr {

// Paper on which to run a fight with no computer.

Report blankSkirmishTracker(const Campaign& campaign);

/// The fight and the skirmish that are on the table, as they stand. It shows hidden enemies.
Report presentFights(const Campaign& campaign);

} // namespace hmr

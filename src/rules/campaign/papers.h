#pragma once

#include "rules/campaign/campaign.h"

namespace hmr {

// What can be printed, other than the journal.

/// Returns the party's sheets; or everyone's, if there is no party.
Report partySheets(const Campaign& campaign);
Report everyonesSheets(const Campaign& campaign);

/// Returns two pages of the rules in force, with the house rules and tables.
Report gmScreen(const Campaign& campaign);

Report partySummary(const Campaign& campaign);

/// Returns a sheet for each Company that still stands, with its muster roll.
Report companySheets(const Campaign& campaign);

} // namespace hmr

#pragma once

#include "rules/campaign/campaign.h"

namespace hmr::ui {

/// Every note, run on from page to page. `secrets` adds the GM's parts, and the notes that are his alone.
Report journalReport(const Campaign& campaign, bool secrets);

} // namespace hmr::ui

#pragma once

#include "rules/campaign/campaign.h"

namespace hmr::ui {

/// Every note, run on from page to page.
Report journalReport(const Campaign& campaign);

} // namespace hmr::ui

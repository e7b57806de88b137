#pragma once

#include "rules/campaign/campaign.h"

namespace hmr::ui {

/// Returns a report of every note, with no page breaks between notes.
Report journalReport(const Campaign& campaign);

} // namespace hmr::ui

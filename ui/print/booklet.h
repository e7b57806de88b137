#pragma once

#include "rules/campaign/campaign.h"

namespace hmr::ui {

/// Returns one mission for the GM, with its notes, its people, and the ground and enemy of each fight.
Report bookletOf(const Campaign& campaign, NoteId mission);

/// Returns a booklet for each mission that is not yet done.
Report openBooklets(const Campaign& campaign);

} // namespace hmr::ui

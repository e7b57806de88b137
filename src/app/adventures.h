#pragma once

#include "app/importing.h"

namespace hmr::app {

/// Returns the mission as a file of its own, with those of the campaign's own rows of tables that it uses.
Campaign adventureFile(const Campaign& campaign, NoteId mission);

/// The adventure may be imported any number of times, even into the campaign that it came from.
Result<ImportPlan> planAdventure(const Campaign& file, const Campaign& campaign);

} // namespace hmr::app

#pragma once

#include "rules/commands/sessions.h"

namespace hmr {

/// Ends any game of cards, makes the awards, and drafts the recap as the note `recap`.
Command endSession(Awards awards, NoteId recap);

/// Tells the latest landmarks of the log. The only deaths among them are those of the party that still stand.
std::string whereTheyLeftOff(const Campaign& campaign);

} // namespace hmr

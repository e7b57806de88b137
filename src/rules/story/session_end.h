#pragma once

#include "rules/commands/sessions.h"

namespace hmr {

/// Ends any game of cards, makes the awards, and drafts the recap as the note `recap`.
Command endSession(Awards awards, NoteId recap);

/// Tells the latest landmarks of the log. It tells a death only of one of the party who is still dead.
std::string whereTheyLeftOff(const Campaign& campaign);

} // namespace hmr

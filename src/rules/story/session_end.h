#pragma once

#include "rules/commands/sessions.h"

namespace hmr {

/// Ends any game of cards, makes the awards, and drafts the recap as the note `recap`.
Command endSession(Awards awards, NoteId recap);

} // namespace hmr

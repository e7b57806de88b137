#pragma once

#include "rules/journal/chronicle.h"
#include "rules/journal/links.h"

#include <string>

namespace hmr {

/// Returns Markdown that tells a game session in order, in sentences to read aloud. Names become links.
std::string draftRecap(const Log& log, int session, const Directory& directory, const JournalRules& rules);

/// Returns the last few things that happened in the story, as plain text. It is empty if the log has none.
std::string lastHappenings(const Log& log, const JournalRules& rules);

} // namespace hmr

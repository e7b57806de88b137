#pragma once

#include "rules/commands/command.h"

namespace hmr {

/// Ends the mission, and lands all of its reward or its penalty in one step.
Command settleMission(NoteId id, bool achieved, Origin origin);

} // namespace hmr

#pragma once

#include "rules/skirmish/skirmish_draft.h"

namespace hmr {

/// Does the next thing that needs no dice: begins the skirmish, applies a wound, ends the round, or puts the
/// skirmish away.
void proceed(const SkirmishDraft& draft);

} // namespace hmr

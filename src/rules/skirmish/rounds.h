#pragma once

#include "rules/skirmish/ground.h"

namespace hmr {

/// The next thing that needs no dice: begins the skirmish, applies a wound, ends the round, or puts the
/// skirmish away.
void proceed(const Ground& ground);

} // namespace hmr

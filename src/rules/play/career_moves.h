#pragma once

#include "rules/play/move_list.h"

namespace hmr {

// `careerMoves` lists these too.
void summerMoves(const MovesWanted& wanted);
void captivityMoves(const MovesWanted& wanted);

/// Returns the objections to a man doing something for which he must be both fit and free.
Objections objectionsToServing(const Campaign& campaign, CharacterId who);

} // namespace hmr

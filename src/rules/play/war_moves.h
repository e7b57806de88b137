#pragma once

#include "rules/play/move_list.h"

// These are the moves that join one game to another.

namespace hmr {

/// Adds the move that enters the result of the battle in this area, from the game that it was fought in if
/// any.
Added addFieldResult(const MoveList& list, const Named& named, AreaId area);
/// Adds the moves that open the area's battle in another game.
void addMeetings(const MoveList& list, AreaId area, Due due);
void addNextWeek(const MoveList& list);
/// Adds the moves that carry a finished battle to the summer campaign, and back to the realms.
void addAfterBattle(const MoveList& list, const Battle& battle);

} // namespace hmr

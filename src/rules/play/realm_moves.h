#pragma once

#include "rules/play/move_list.h"

#include <functional>
#include <string>
#include <vector>

// The files that list the realm game's moves share these.

namespace hmr {

/// Lists the moves of the week, of each area and of each army.
void realmWarMoves(const MovesWanted& wanted);
/// Lists the moves of each unit, ship and siege.
void realmForceMoves(const MovesWanted& wanted);

/// Adds a move for each area that is `wanted`, in a submenu for its province.
void addAreaMoves(const MoveList& list, const char* name, const std::function<bool(const Area&)>& wanted,
                  const std::function<Effect(AreaId)>& effect, const std::string& undo);

/// Returns a command that sets one member of one row.
template <class Row, class Value>
Command marking(std::vector<Row> Theatre::* rows, decltype(Row::id) id, Value Row::* member,
                std::type_identity_t<Value> value) {
    return editTheatre({}, [=](Theatre& theatre) { byId(theatre.*rows, id).*member = value; });
}

} // namespace hmr

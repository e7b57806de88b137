#pragma once

#include "rules/play/move_list.h"

#include <functional>
#include <optional>

// What the games with rows of men share: fights, skirmishes and cards.

namespace hmr {

/// Returns the man as the actor of his own moves, or none if no player plays him.
std::optional<CharacterId> playerOf(const Campaign& campaign, CharacterId who);

/// Returns the key of this place among the rows, or 0 if there are too few keys.
char rowKeyAt(int place);

/// Adds the rolls that could stop one of the game's men, and returns whether there are any.
bool addStoppingRolls(const MoveList& list, Game game);

/// Adds the move that sets what a man brings to his roll. `set` is given the roller as he should be.
Added addEdge(const MoveList& list, const Roller& roller, const std::function<Effect(const Roller&)>& set);

/// Returns `edge` with the roller's Advantages, Reputations and modifier.
template <class Bringing>
Bringing withEdgeOf(const Roller& roller, Bringing edge) {
    edge.bonuses = roller.bonuses;
    edge.stake = roller.stake;
    edge.hindrance = roller.hindrance;
    edge.modifier = roller.modifier;
    return edge;
}

/// Adds the moves that wound and heal a man, and the GM's rulings on his state.
void addCare(const MoveList& outer, const Character& patient);
/// Adds the move by which the GM confirms that fatal wounds have killed a man, or else spares him.
Added addVerdictOnDeath(const MoveList& list, CharacterId who, const std::string& label, bool dies);
void addCannon(const MoveList& list, std::optional<CharacterId> first);

void addDeclarations(const MoveList& list, const CombatView& view, const Fighter& fighter);
void addFighterRulings(const MoveList& outer, const CombatView& view, const Fighter& fighter);
/// Adds the moves that are about several fighters at once.
void addOrders(const MoveList& outer, const CombatView& view);
void addGrounds(const MoveList& list, const CombatView& view);
void addSkirmisher(const MoveList& list, const SkirmishView& view, const Skirmisher& man);

} // namespace hmr

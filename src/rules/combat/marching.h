#pragma once

#include "rules/combat/combat_draft.h"

#include <optional>
#include <vector>

namespace hmr {

/// Makes his move for the round, to this place.
void marchTo(const CombatDraft& draft, Fighter& fighter, Point place);

/// Moves, at the end of a round, everyone who has yet to go where he declared. Those who close on a man go
/// last, so that they follow him.
void marchTheRest(const CombatDraft& draft);

void surrender(const CombatDraft& draft, FighterId who);

/// Gives each man the action, with his own weapon, and with his usual target if it names none. A `Move` with
/// `points` sends each to his own. It passes over those who cannot obey, and is refused if none can.
void giveOrder(const CombatDraft& draft, const std::vector<FighterId>& men, const Action& order,
               bool shooting, const std::vector<Point>& points);

/// Lines the enemy up this many yards east of the party's line, and draws the feature in front of them.
void entrench(const CombatDraft& draft, const FeatureKindId& kind, int yards);

} // namespace hmr

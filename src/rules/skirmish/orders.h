#pragma once

#include "rules/skirmish/duties.h"

#include <optional>
#include <string>

namespace hmr {

// What the men declare, and the commander's orders.

/// Returns why the rules forbid this intent, if they do.
std::optional<std::string> objectionTo(const SkirmishView& view, const Skirmisher& man, const Intent& intent);
/// Sets what the man does this round. Any roll that he has already made is forgotten.
void declare(const SkirmishDraft& draft, CharacterId who, const Intent& intent);
void setWeapon(const SkirmishDraft& draft, CharacterId who, const WeaponId& weapon);
void setEdge(const SkirmishDraft& draft, CharacterId who, Duty duty, const Edge& edge);

/// Gives the man half of a comrade's enemy dice, rounded down.
void takeOver(const SkirmishDraft& draft, CharacterId who, CharacterId comrade);
int diceTakenOver(const Skirmisher& man, const Skirmisher& comrade);

/// Gives the man this many order dice: first any not yet given, then those of men who have not rolled for
/// theirs.
void giveOrders(const SkirmishDraft& draft, CharacterId who, int dice);
/// Gives all the order dice to the standing man who faces the most enemy dice, until the commander says
/// otherwise.
void giveUsualOrders(const SkirmishDraft& draft);
/// Returns the sergeant who could still cover this man's fumble if the man waits to roll, or null.
const Skirmisher* coverPending(const SkirmishView& view, const Skirmisher& man);

/// Once everyone has rolled to obey, each sergeant's success covers one failure.
void coverFumbles(const SkirmishDraft& draft);

} // namespace hmr

#pragma once

#include "rules/skirmish/duties.h"

#include <optional>
#include <string>

namespace hmr {

// What the men declare, and the commander's orders.

/// What the rules have against it. The GM may go ahead, and the log then says so.
std::optional<std::string> objectionTo(const SkirmishView& view, const Skirmisher& man, const Intent& intent);
/// If he has rolled already, that roll is forgotten.
void declare(const SkirmishDraft& draft, CharacterId who, const Intent& intent);
void setWeapon(const SkirmishDraft& draft, CharacterId who, const WeaponId& weapon);
void setEdge(const SkirmishDraft& draft, CharacterId who, Duty duty, const Edge& edge);

/// He takes on half of a comrade's enemy, rounded down.
void takeOver(const SkirmishDraft& draft, CharacterId who, CharacterId comrade);
int diceTakenOver(const Skirmisher& man, const Skirmisher& comrade);

/// Gives him that many of the order dice: first any not yet given, then those of men who have not rolled for
/// theirs.
void giveOrders(const SkirmishDraft& draft, CharacterId who, int dice);
/// Until the commander says otherwise, they all go to the standing man who faces most enemy dice.
void giveUsualOrders(const SkirmishDraft& draft);
/// The sergeant who may yet cover his fumble, if he waits to roll.
const Skirmisher* coverPending(const SkirmishView& view, const Skirmisher& man);

/// Once everyone has rolled to obey, each sergeant's success covers one failure.
void coverFumbles(const SkirmishDraft& draft);

} // namespace hmr

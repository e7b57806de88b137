#pragma once

#include "rules/combat/combat_draft.h"

namespace hmr {

/// At a round's end, each fast wound in the fight falls due once.
void bleedForRound(const CombatDraft& draft);

/// His fast wounds fall due again and again, as they do when minutes pass between one roll and the next.
void bleedUntilStopped(const CombatDraft& draft, CharacterId who);
/// Moves the clock on. Every wound falls due as often as its rate says, but the fast wounds of those in the
/// fight on the table are left to its rounds if `duringFight`.
void passTime(const CombatDraft& draft, int minutes, bool duringFight = false);

/// One point that has fallen due, after his Vigor roll: success cancels it and ends the bleeding.
void settleBleeding(const CombatDraft& draft, ToDoId id, bool resisted);
void stopBleeding(const CombatDraft& draft, CharacterId who, BleedId bleed);

} // namespace hmr

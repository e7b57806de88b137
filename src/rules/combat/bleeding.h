#pragma once

#include "rules/combat/combat_draft.h"

namespace hmr {

/// Charges each fast-bleeding wound in the fight once, at the end of a round.
void bleedForRound(const CombatDraft& draft);

/// Charges his fast-bleeding wounds repeatedly until they stop, as when minutes pass between rolls.
void bleedUntilStopped(const CombatDraft& draft, CharacterId who);
/// Moves the clock on. Infection falls due. Every wound falls due as often as its rate says, but the fast
/// wounds of those in the fight on the table are left to its rounds if `duringFight`.
void passTime(const CombatDraft& draft, int minutes, bool duringFight = false);

/// Settles one point of bleeding after the Vigor roll. Success cancels the point and ends the bleeding.
void settleBleeding(const CombatDraft& draft, ToDoId id, bool resisted);
void stopBleeding(const CombatDraft& draft, CharacterId who, BleedId bleed);

} // namespace hmr

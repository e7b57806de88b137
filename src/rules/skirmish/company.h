#pragma once

#include "rules/skirmish/skirmish_draft.h"

#include <vector>

namespace hmr {

// Who is in a skirmish, and who commands it.

/// Returns a skirmish to be set up, with those of the party who are present and alive. The highest rank
/// commands.
Skirmish newSkirmish(SkirmishId id, const Roster& roster, const CharacterRules& characters,
                     const CombatRules& combat, const SkirmishRules& rules);
/// Returns the weapons on his sheet, each kind once, and his bare hands.
std::vector<WeaponId> weaponsOf(const Character& character, const CombatRules& combat);
void join(const SkirmishDraft& draft, CharacterId who);
void leave(const SkirmishDraft& draft, CharacterId who);
/// Removes a character from the skirmish, before he is deleted or once he is retired.
void forgetSkirmisher(Skirmish& skirmish, CharacterId who);

void appoint(const SkirmishDraft& draft, CharacterId who);
/// Passes a fallen commander's command to the best Tactics pool, unless he has rolled this round. The tallies
/// stay.
void passCommand(const SkirmishDraft& draft);

/// Takes out of a skirmish that has yet to begin the men who have died since it was prepared.
void leaveTheDead(const SkirmishDraft& draft);

/// Ends the man's part in the skirmish: half the Shock that he took goes, and he is no longer shaken.
void standDown(const SkirmishDraft& draft, const Skirmisher& man);
/// Notes the Shock that he begins with, and gives him his enemy.
void standTo(const SkirmishDraft& draft, Skirmisher& man);

} // namespace hmr

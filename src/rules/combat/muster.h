#pragma once

#include "rules/combat/combat_draft.h"

#include <optional>
#include <string>

namespace hmr {

// Adding fighters to a fight and removing them.

/// Puts a new fight on the table, with those of the party who are present and alive.
void startFight(const CombatDraft& draft, FightId id);
/// Puts a prepared fight on the table. If it has none of the party yet, those who are present join it.
void takeUpFight(const CombatDraft& draft, FightId id);
void join(const CombatDraft& draft, CharacterId who, Camp camp);

/// Adds numbered copies of a template, each with his own sheet and wounds.
void addSoldiers(const CombatDraft& draft, const TemplateInfo& kind, int count, Camp camp = Camp::Theirs);
void addCreatures(const CombatDraft& draft, const CreatureInfo& kind, int count);
void addMob(const CombatDraft& draft, const TemplateInfo& kind, int men);

/// Adds a new man to the party, as a replacement.
CharacterId enlist(const CombatDraft& draft, const TemplateInfo& kind, const std::string& name);

/// Takes him out of the fight on the table. A numbered enemy is gone for good.
void leave(const CombatDraft& draft, FighterId who);
void leavePreparedFights(Combat& combat, FighterId who);

/// Strikes him from every fight and to-do, before he is deleted or once he is retired.
void forgetFighter(Combat& combat, FighterId who);

/// Returns the side that alone has men standing in sight, if one has.
std::optional<Camp> victorOf(const CombatView& view);
/// Returns true if any enemy is standing, in sight or not.
bool enemyStands(const CombatView& view);

/// Recovers Shock, logs a summary, and puts the fight and its numbered enemies away.
void endFight(const CombatDraft& draft);
/// Ends it as `endFight` does, with the victor that the GM has named. With none, they broke it off.
void endFightWith(const CombatDraft& draft, std::optional<Camp> victor);

} // namespace hmr

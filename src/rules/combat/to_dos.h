#pragma once

#include "rules/combat/combat_draft.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Returns the to-do in words, such as "Dobbs: Collapse".
std::string describe(const ToDo& toDo, const Roster& roster, const CharacterRules& characters);

/// True if the to-do's roll could stop the man, and so is due before he next acts.
bool couldStop(const ToDo& toDo);

/// Returns the roll that settles the to-do, with the Advantages it always claims, or none if it needs no
/// dice.
std::optional<RollPlan> planFor(const ToDo& toDo, const Roster& roster, const CharacterRules& characters);

/// Returns what the to-do's roll is for, such as "against Collapse".
std::string purposeOf(const ToDo& toDo);

/// Returns what failing the to-do's roll would mean.
std::string riskOf(const ToDo& toDo, const CombatRules& rules);

/// Makes the roll as planned, and applies what follows.
void rollToDo(const CombatDraft& draft, ToDoId id, RollPlan plan);

/// Damages the staked dice, or for a breach of honour the Reputations that the GM names.
void harmForToDo(const CombatDraft& draft, ToDoId id, const std::vector<ReputationId>& named);
/// Settles a roll whose outcome came later: a failed stake goes on the to-do line, and a disavowal is paid
/// for.
void settleReputations(const CombatDraft& draft, const Roller& roller, bool missedAim);
void waive(const CombatDraft& draft, ToDoId id);

} // namespace hmr

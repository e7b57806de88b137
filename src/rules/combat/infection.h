#pragma once

#include "rules/combat/combat_draft.h"

namespace hmr {

// The article leaves infection to a book that the app does not have, so this procedure is the app's own.

/// True if he is infected, or has a maimed limb that may become so.
bool festers(const Condition& condition);

/// Makes each living man who festers owe a roll for each period that these minutes complete.
void fester(const CombatDraft& draft, int minutes);

/// Ends the risk to his maimed limbs if a Healing roll of this width is proper treatment.
void treatLimbs(const CombatDraft& draft, CharacterId patient, int width);

/// Returns what his next roll against infection would mean.
RollPlan::Results infectionResults(const Condition& condition, const CombatRules& rules);

/// Applies one roll against infection, and counts it off the to-do.
void settleInfection(const CombatDraft& draft, ToDoId id, bool resisted);

} // namespace hmr

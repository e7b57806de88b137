#pragma once

#include "rules/combat/combat_draft.h"

namespace hmr {

/// Shares his sets among his actions, in place of any that he had waiting.
void queueSets(const CombatDraft& draft, const Fighter& fighter);
void withdrawSets(Fight& fight, FighterId who);
void sortQueue(Fight& fight);

/// Carries out the set at the head of the queue.
void resolveNext(const CombatDraft& draft);

} // namespace hmr

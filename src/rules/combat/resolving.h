#pragma once

#include "rules/combat/field.h"

namespace hmr {

/// Shares his sets among his actions, in place of any that he had waiting.
void queueSets(const Field& field, const Fighter& fighter);
void withdrawSets(Fight& fight, FighterId who);
void sortQueue(Fight& fight);

/// Carries out the set at the head of the queue.
void resolveNext(const Field& field);

} // namespace hmr

#pragma once

#include "core/dice_source.h"
#include "rules/combat/combat_draft.h"

namespace hmr {

/// Declares for everyone who is standing, as the forecast supposes that he would. A man fires if he can, and
/// loads while no foe is within a move of him. Otherwise he closes and strikes. `lots` chooses
/// between targets that are as good as each other.
void declareByPlainTactics(const CombatDraft& draft, DiceSource& lots);

} // namespace hmr

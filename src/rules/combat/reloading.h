#pragma once

#include "rules/combat/combat_draft.h"

namespace hmr {

/// He may roll to shorten it: in his first round of loading, or in every one by the house rule.
bool mayHasten(const Load& load, const CombatRules& rules);

/// No set, and no die above the mishap face. The roll must be complete.
bool isMishap(const Roll& roll, const CombatRules& rules);

/// One round of loading, with its roll if he made one.
void loadForRound(const CombatDraft& draft, Fighter& fighter, ArmId arm);

/// Empties it, or spoils the load so far.
void unload(const CombatView& view, Fighter& fighter, ArmId arm);

} // namespace hmr

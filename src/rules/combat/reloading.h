#pragma once

#include "rules/combat/combat_draft.h"

namespace hmr {

/// True if the loader may roll to load faster: in his first round, or in every round by the house rule.
bool mayHasten(const Load& load, const CombatRules& rules);

/// True if the roll has no set and no die above the mishap face. The roll must be complete.
bool isMishap(const Roll& roll, const CombatRules& rules);

/// Applies one round of loading, with its roll if he made one.
void loadForRound(const CombatDraft& draft, Fighter& fighter, ArmId arm);

/// Empties the firearm, or spoils the load so far.
void unload(const CombatView& view, Fighter& fighter, ArmId arm);

} // namespace hmr

#pragma once

#include "rules/character/roster.h"
#include "rules/combat/combat_rules.h"
#include "rules/combat/fight.h"

namespace hmr::storage {

/// Checks the references in the combat state. The error's place is relative to the combat object.
Status checkReferences(const Combat& combat, const Roster& roster, const CharacterRules& rules,
                       const CombatRules& figures);

} // namespace hmr::storage

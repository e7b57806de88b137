#pragma once

#include "rules/character/roster.h"
#include "rules/combat/fight.h"

namespace hmr::storage {

/// The error's place is within the combat object.
Status checkReferences(const Combat& combat, const Roster& roster, const CharacterRules& rules);

} // namespace hmr::storage

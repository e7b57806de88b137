#pragma once

#include "rules/character/roster.h"
#include "rules/skirmish/skirmish.h"

namespace hmr::storage {

Status checkReferences(const Skirmishes& skirmishes, const Roster& roster, const CharacterRules& characters,
                       const SkirmishRules& rules);

} // namespace hmr::storage

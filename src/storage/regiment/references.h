#pragma once

#include "rules/regiment/career_draft.h"
#include "storage/checker.h"

namespace hmr::storage {

/// Everyone's career, and the army.
Status checkReferences(const ArmyView& view);
/// The tables, as a campaign has changed them.
void checkTables(Checker& check, const RegimentRules& rules, const CharacterRules& characters);

} // namespace hmr::storage

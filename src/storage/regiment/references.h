#pragma once

#include "rules/regiment/career_draft.h"
#include "storage/checker.h"

namespace hmr::storage {

/// Checks the references in every career and in the army.
Status checkReferences(const ArmyView& view);
/// Checks the regiment tables, with the campaign's changes applied.
void checkTables(Checker& check, const RegimentRules& rules, const CharacterRules& characters);

} // namespace hmr::storage

#pragma once

#include "rules/company/company_rules.h"

namespace hmr::storage {

Status checkReferences(const Companies& companies, const Roster& roster, const CharacterRules& rules);

} // namespace hmr::storage

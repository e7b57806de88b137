#pragma once

#include "core/conflict.h"
#include "rules/campaign/rulebook.h"

namespace hmr::storage {

/// Returns the printed rules with a campaign's own rows and changes. A bad table is refused with its place
/// and cause.
Result<RulesInForce> rulesFrom(HouseRules house);

/// Adds a file's house rules to those in force, and takes nothing away unless the user says so. Two changes
/// to one row are both kept unless they are to the same field.
HouseRules mergeHouseRules(const RulesInForce& here, const RulesInForce& file, Conflicts& conflicts);

} // namespace hmr::storage

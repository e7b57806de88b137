#pragma once

#include "rules/campaign/rulebook.h"

namespace hmr::storage {

/// Returns the printed rules with a campaign's own rows and changes. A bad table is refused with its place
/// and cause.
Result<RulesInForce> rulesFrom(HouseRules house);

} // namespace hmr::storage

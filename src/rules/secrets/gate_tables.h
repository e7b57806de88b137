#pragma once

#include "rules/campaign/rulebook.h"
#include "rules/character/roster.h"

namespace hmr {

/// Returns the changes to the tables that may pass the gate with these characters. A creature, and the
/// weapons and skills that only creatures have, pass only with a character who has them.
TableEdits tablesFor(const Roster& seen, const RulesInForce& rules);

} // namespace hmr

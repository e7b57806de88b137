#pragma once

#include "rules/skirmish/exchange.h"
#include "rules/skirmish/skirmish_draft.h"

namespace hmr {

/// Whether a set that reaches him wounds him, shakes him, or by the GM's ruling does neither.
HitKind hitKindOf(Set hit, const Bout& bout, const SkirmishRules& rules);
/// Moves the tallies and his enemy's dice, records the result in his bout, and lets any hit land.
void applyResult(const SkirmishDraft& draft, Skirmisher& man, const Exchange& exchange);
/// Counts a win for a fighter who has nobody to fight.
void countClear(const SkirmishDraft& draft, const Skirmisher& man);

} // namespace hmr

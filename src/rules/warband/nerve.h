#pragma once

#include "rules/warband/parties.h"

namespace hmr {

/// Returns the d6 score that the party needs to pass a morale test.
Explained moraleOf(const EncounterView& view, const Party& party, bool music);
/// Rolls the party's morale test, after asking any questions that its nation's traits need.
void testMorale(const WarbandDraft& draft, SquadId id);
/// Routs the party, and applies the further effects if it is a party of Janissaries.
void rout(const WarbandDraft& draft, SquadId id);

} // namespace hmr

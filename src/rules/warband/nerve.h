#pragma once

#include "rules/warband/parties.h"

namespace hmr {

/// The d6 that it needs.
Explained moraleOf(const EncounterView& view, const Party& party, bool music);
/// Asks whatever its nation's traits need to know.
void testMorale(const WarbandDraft& draft, SquadId id);
/// With all that follows if they are Janissaries.
void rout(const WarbandDraft& draft, SquadId id);

} // namespace hmr

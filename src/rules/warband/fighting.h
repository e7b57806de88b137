#pragma once

#include "rules/warband/parties.h"

namespace hmr {

Explained shotsOf(const EncounterView& view, const Party& party);
Explained needsToHit(const EncounterView& view, const Party& party, double inches, bool keen);
Explained saveOf(const EncounterView& view, const Party& party, bool volley);
/// What is added to its d6 in a melee.
Explained initiativeOf(const EncounterView& view, const Party& party, bool striking);

/// Asks for the target and the range. It may hold its fire.
void shoot(const WarbandDraft& draft, SquadId id);
/// Asks for the target and the distance.
void charge(const WarbandDraft& draft, SquadId id);
/// One bout for each pair of men.
void fightMelee(const WarbandDraft& draft, SquadId id);
/// Marks its losses, and notes any test that they call for.
void loseMen(const WarbandDraft& draft, SquadId id, int wounded, int dead);

/// The GM's correction: its losses become these.
void setLosses(const WarbandDraft& draft, SquadId id, int wounded, int dead);

} // namespace hmr

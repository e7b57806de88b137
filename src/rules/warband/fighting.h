#pragma once

#include "rules/warband/parties.h"

namespace hmr {

Explained saveOf(const EncounterView& view, const Party& party, bool volley);
/// Returns what the party adds to its d6 in a melee.
Explained initiativeOf(const EncounterView& view, const Party& party, bool striking);

/// Has the party shoot, after asking for the target and the range. It may hold its fire.
void shoot(const WarbandDraft& draft, SquadId id);
/// Has the party charge, after asking for the target and the distance.
void charge(const WarbandDraft& draft, SquadId id);
/// Fights the party's melee, with one bout for each pair of men.
void fightMelee(const WarbandDraft& draft, SquadId id);

/// Sets the party's losses, as a correction by the GM.
void setLosses(const WarbandDraft& draft, SquadId id, int wounded, int dead);

} // namespace hmr

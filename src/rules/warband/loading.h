#pragma once

#include "rules/warband/parties.h"

#include <string>

namespace hmr {

/// What can befall a man with an empty weapon.
enum class ReloadEvent { Loads, Moves, MissedAndSaves, MissedAndFails, HitAndSaves, Melee };

bool isLoading(const Party& party);
/// True if the party's front rank, or either pistol, can fire.
bool canFire(const EncounterView& view, const Party& party);
/// Returns the state of loading, such as "Loaded", or "2 turns · loaded" for two ranks.
std::string loadText(const Party& party);

void applyReloadEvent(const WarbandDraft& draft, SquadId id, ReloadEvent what);
/// Advances loading at the end of the turn, for everyone who was able to load.
void loadAll(const WarbandDraft& draft);
/// A loaded rank hands its firearms to the front.
void passForward(const WarbandDraft& draft, SquadId id);

} // namespace hmr

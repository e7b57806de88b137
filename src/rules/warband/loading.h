#pragma once

#include "rules/warband/parties.h"

#include <string>

namespace hmr {

/// What can befall a man with an empty weapon.
enum class ReloadEvent { Loads, Moves, MissedAndSaves, MissedAndFails, HitAndSaves, Melee };

/// The turns that his weapon then needs. One that is loaded stays so.
int turnsAfter(int turnsLeft, ReloadEvent what, const WarWeapon& weapon);
bool isLoading(const Party& party);
/// Its front rank, or either pistol, can fire.
bool canFire(const EncounterView& view, const Party& party);
/// "Loaded", or "2 turns · loaded" for two ranks.
std::string loadText(const Party& party);

void befall(const WarbandDraft& draft, SquadId id, ReloadEvent what);
/// At the turn's end: everyone who could load has done so.
void loadAll(const WarbandDraft& draft);
/// A loaded rank hands its firearms to the front.
void passForward(const WarbandDraft& draft, SquadId id);

} // namespace hmr

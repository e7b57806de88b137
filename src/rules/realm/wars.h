#pragma once

#include "rules/realm/realm_draft.h"

#include <string>
#include <string_view>
#include <vector>

namespace hmr {

std::string_view nameOf(Footing footing);

/// Sets the relations between two realms. Ending a war asks who won, and what the winner takes.
void setFooting(const RealmDraft& draft, RealmId realm, RealmId other, Footing footing);

/// Returns the battalions of that realm's exiles that its enemies may still raise.
int geeseLeft(const RealmView& view, RealmId from);
void raiseGeese(const RealmDraft& draft, RealmId realm, RealmId from);
/// Musters the militia where the realm was invaded, and asks how many are to be Landwehr.
void callMilitia(const RealmDraft& draft, RealmId id);

void rollRevolt(const RealmDraft& draft, ProvinceId id);
/// Returns the rebels' strength, such as "5 battalions, with 1 brigade commander".
std::string rebelsText(const Province& province);
/// Asks for the result of a battle against the province's rebels, and applies it.
void fightRebels(const RealmDraft& draft, ProvinceId id);

/// Returns the provinces with troops in that area whose governors have yet to be rolled for.
std::vector<const Province*> suspectsIn(const RealmView& view, AreaId area);
void rollCorruption(const RealmDraft& draft, ProvinceId id);
/// Asks where the losers go, and gives the victor the ground.
void settleBattle(const RealmDraft& draft, AreaId area, std::optional<RealmId> winner);

} // namespace hmr

#pragma once

#include "rules/realm/realm_draft.h"

#include <string>
#include <string_view>
#include <vector>

namespace hmr {

std::string_view nameOf(Footing footing);

/// Ending a war asks who won it, and what he takes.
void setFooting(const RealmDraft& draft, RealmId realm, RealmId other, Footing footing);

/// The battalions of that realm's exiles that its enemies may still raise.
int geeseLeft(const RealmView& view, RealmId from);
void raiseGeese(const RealmDraft& draft, RealmId realm, RealmId from);
/// They muster where it was invaded. It asks how many are to be Landwehr.
void callMilitia(const RealmDraft& draft, RealmId id);

void rollRevolt(const RealmDraft& draft, ProvinceId id);
/// "5 battalions, with 1 brigade commander".
std::string rebelsText(const Province& province);
/// Asks how the battle went.
void fightRebels(const RealmDraft& draft, ProvinceId id);

/// The provinces with troops in that area whose governors have yet to be rolled for.
std::vector<const Province*> suspectsIn(const RealmView& view, AreaId area);
void rollCorruption(const RealmDraft& draft, ProvinceId id);
/// Asks who won there, and where the losers go. Returns the result, in words.
std::string settleBattle(const RealmDraft& draft, AreaId area);

} // namespace hmr

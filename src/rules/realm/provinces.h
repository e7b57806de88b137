#pragma once

#include "rules/realm/realm_draft.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace hmr {

inline constexpr int baneCount = 12;

/// The four kinds of points.
enum class Purse { Infantry, Cavalry, Artillery, Special };
inline constexpr std::array allPurses{Purse::Infantry, Purse::Cavalry, Purse::Artillery, Purse::Special};

std::string_view nameOf(Purse purse);
std::string_view nameOf(Bane bane);
std::string effectOf(Bane bane, const RealmFigures& figures);
std::string effectOf(const Boon& boon);

/// Returns how many times the province has this disadvantage. A null province has none.
int timesIn(const Province* province, Bane bane);
/// Returns the sum of the province's advantages, including those of a Military Border. A null province has
/// none.
Boon boonsOf(const Province* province, const RealmRules& rules);
bool raisesMilitia(const Province* province);
bool isCapital(const RealmView& view, const Province& province);
bool hasDesert(const RealmView& view, std::optional<ProvinceId> id);
Explained yieldOf(const RealmView& view, const Province& province, Purse purse);

/// Gives the province an advantage and rolls its disadvantage, unless it is the capital's free advantage.
void takeBoon(const RealmDraft& draft, ProvinceId id, const BoonId& boon);
void setBorder(const RealmDraft& draft, ProvinceId id, bool border);
/// Gives the province and its areas to a realm, or to no realm.
void cede(const RealmDraft& draft, ProvinceId id, std::optional<RealmId> to);

} // namespace hmr

#pragma once

#include "rules/realm/realm_draft.h"

#include <optional>
#include <string>

namespace hmr {

/// "Princess Ann of Daugren".
std::string brideOf(const RealmView& view, AreaId city);
/// What she adds to her die, against a rival.
Explained charmOf(const RealmView& view, AreaId city);
Objections faultsInGrades(const RealmView& view);

void setGrade(const RealmDraft& draft, AreaId city, std::optional<int> grade);
/// Asks a player's consent and his choice of dowry; or, for a neutral, whether she has rivals.
void propose(const RealmDraft& draft, AreaId bride, AreaId groom);
void breakTreaty(const RealmDraft& draft, AreaId bride, RealmId breaker);

} // namespace hmr

#pragma once

#include "rules/realm/realm_draft.h"

#include <optional>
#include <string>

namespace hmr {

/// Returns the title and name of the city's daughter, such as "Princess Ann of Daugren".
std::string brideOf(const RealmView& view, AreaId city);
/// Returns what the bride adds to her die against a rival.
Explained charmOf(const RealmView& view, AreaId city);
Objections faultsInGrades(const RealmView& view);

void setGrade(const RealmDraft& draft, AreaId city, std::optional<int> grade);
/// Proposes a marriage. Asks a player for his consent and choice of dowry or, for a neutral groom, whether
/// the bride has rivals.
void propose(const RealmDraft& draft, AreaId bride, AreaId groom);
void breakTreaty(const RealmDraft& draft, AreaId bride, RealmId breaker);

} // namespace hmr

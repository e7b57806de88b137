#pragma once

#include "core/report.h"
#include "rules/realm/realm_draft.h"

#include <string>

namespace hmr {

/// Returns a realm's leaders, provinces, units and ships.
Report::Sheet realmSheet(const RealmView& view, const Realm& realm);
/// Returns a table of the advantages, and then of the disadvantages by die face.
Report::Table endowmentsTable(const RealmRules& rules);
/// Returns the army or ship that the unit is with, or else where it is based.
std::string stationOf(const RealmView& view, const Corps& corps);
/// Returns the kind of unit, such as "Battalion", or "Militia".
std::string kindOf(const RealmView& view, const Corps& corps);

} // namespace hmr

#pragma once

#include "core/report.h"
#include "rules/realm/realm_draft.h"

#include <string>

namespace hmr {

/// A realm's leaders, provinces, units and ships.
Report::Sheet realmSheet(const RealmView& view, const Realm& realm);
/// The advantages, and then the disadvantages by their faces.
Report::Table endowmentsTable(const RealmRules& rules);
/// The army or ship that it is with, or else where it is based.
std::string stationOf(const RealmView& view, const Corps& corps);
/// "Battalion", or "Militia".
std::string kindOf(const RealmView& view, const Corps& corps);

} // namespace hmr

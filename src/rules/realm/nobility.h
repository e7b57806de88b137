#pragma once

#include "rules/realm/realm_draft.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

Realm newRealm(const RealmView& view, RealmId id, std::string name = {});

const Dignity& dignityOf(const RealmView& view, const Realm& realm);
/// Returns the reasons why the realm is not legal, apart from its forces.
Objections faultsOf(const RealmView& view, const Realm& realm);

/// Returns the cities of a province that have a family.
std::vector<const Area*> seatsOf(const RealmView& view, const Province& province);
/// Returns the realm's cities that have a family, by precedence.
std::vector<const Area*> seatsOf(const RealmView& view, RealmId id);
Family familyOf(const RealmView& view, AreaId city);

struct Commander {
    Leader leader;
    std::string name;
    /// What he may command, such as "Wing or army".
    std::string_view command;
    bool senior = false;
};

/// Returns the sovereign or consort, the nobles and the major generals.
std::vector<Commander> commandersOf(const RealmView& view, RealmId id);
/// Returns the army's commander, or none if it has none or his city or province has been lost.
std::optional<Commander> commanderOf(const RealmView& view, const FieldArmy& army);
/// Returns the first senior officer who leads no army.
std::optional<Leader> spareSenior(const RealmView& view, RealmId id);
/// Makes the city's noble first in precedence, and so a senior officer.
void advance(const RealmDraft& draft, AreaId city);

} // namespace hmr

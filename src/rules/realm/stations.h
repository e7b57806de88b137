#pragma once

#include "rules/realm/realm_draft.h"

#include <optional>
#include <vector>

namespace hmr {

// How units join and leave armies and ships. Only marching moves a unit, so it must be on the spot already.

/// Returns the units that are at home in the area's province and could march.
std::vector<const Corps*> unitsAtHome(const RealmView& view, RealmId realm, AreaId area);

/// Creates an army with no troops, under the first senior officer who is free.
FieldArmy& formArmy(const RealmDraft& draft, FieldArmyId id, RealmId realm, AreaId area);
/// Adds the `unitsAtHome` to the army.
void gather(const RealmDraft& draft, FieldArmyId id);
/// Forms an army of the `unitsAtHome`. It should be on friendly ground.
void takeTheField(const RealmDraft& draft, RealmId realm, AreaId area);
/// Puts a unit in an army, or with none sends it home.
void transfer(const RealmDraft& draft, CorpsId id, std::optional<FieldArmyId> to);
void embark(const RealmDraft& draft, CorpsId id, ShipId ship);
/// Bases the unit in a province to keep down its brigands, or with none releases it.
void police(const RealmDraft& draft, CorpsId id, std::optional<ProvinceId> province);
/// Merges the troops of `other` into the army `id`.
void joinArmies(const RealmDraft& draft, FieldArmyId id, FieldArmyId other);
/// Removes these units, and any army that had no others. Returns false if there were none.
bool dismiss(const RealmDraft& draft, const std::function<bool(const Corps&)>& leaving);
/// Sends the army's units home, and removes it.
void standDown(const RealmDraft& draft, FieldArmyId id);

} // namespace hmr

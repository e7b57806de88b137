#pragma once

#include "rules/realm/realm_draft.h"

#include <optional>

namespace hmr {

/// As it would fight now.
Explained moraleOf(const RealmView& view, const Corps& corps);
/// The d6 that lets it move a second area out of that one. Above 6 it never can.
Explained marchNeeds(const RealmView& view, const Corps& corps, const Area& from);

/// An army with no troops, under the first senior officer who is free.
FieldArmy& formArmy(const RealmDraft& draft, FieldArmyId id, RealmId realm, AreaId area);
/// Every unit of its realm that is in no army or ship, and can march, joins it.
void gather(const RealmDraft& draft, FieldArmyId id);
/// Forms an army of the units that are at home, which should be on friendly ground.
void takeTheField(const RealmDraft& draft, FieldArmyId id, RealmId realm, AreaId area);
/// Puts a unit in an army, or with none sends it home.
void transfer(const RealmDraft& draft, CorpsId id, std::optional<FieldArmyId> to);
/// The first takes in the second's troops.
void joinArmies(const RealmDraft& draft, FieldArmyId id, FieldArmyId other);

/// For a second area it rolls, and asks whether to split if only some may go.
void march(const RealmDraft& draft, FieldArmyId id, AreaId to);
/// Puts it there, with no question asked. The ground becomes its realm's, unless an enemy contests it.
void arrive(const RealmDraft& draft, FieldArmyId id, AreaId at);

// What its engineers can do while it stays in place.
void digIn(const RealmDraft& draft, FieldArmyId id);
void beginBridge(const RealmDraft& draft, FieldArmyId id);

} // namespace hmr

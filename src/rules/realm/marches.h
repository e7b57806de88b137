#pragma once

#include "rules/realm/realm_draft.h"

#include <optional>

namespace hmr {

/// Returns the unit's current morale.
Explained moraleOf(const RealmView& view, const Corps& corps);
/// Returns the d6 score that the unit needs to move a second area out of `from`. Above 6 it never can.
Explained marchNeeds(const RealmView& view, const Corps& corps, const Area& from);

/// Creates an army with no troops, under the first senior officer who is free.
FieldArmy& formArmy(const RealmDraft& draft, FieldArmyId id, RealmId realm, AreaId area);
/// Adds to the army every unit of its realm that can march and is in no army or ship.
void gather(const RealmDraft& draft, FieldArmyId id);
/// Forms an army of the units that are at home, which should be on friendly ground.
void takeTheField(const RealmDraft& draft, FieldArmyId id, RealmId realm, AreaId area);
/// Puts a unit in an army, or with none sends it home.
void transfer(const RealmDraft& draft, CorpsId id, std::optional<FieldArmyId> to);
/// Merges the troops of `other` into the army `id`.
void joinArmies(const RealmDraft& draft, FieldArmyId id, FieldArmyId other);

/// Moves the army. For a second area it rolls, and asks whether to split the army if only some units may go.
void march(const RealmDraft& draft, FieldArmyId id, AreaId to);
/// Places the army in the area without any checks. Its realm takes the area, unless an enemy contests it.
void arrive(const RealmDraft& draft, FieldArmyId id, AreaId at);

// Has the army's engineers build works. The army should have stayed in place this week.
void digIn(const RealmDraft& draft, FieldArmyId id);
void beginBridge(const RealmDraft& draft, FieldArmyId id);

} // namespace hmr

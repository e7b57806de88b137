#pragma once

#include "rules/realm/realm_draft.h"

namespace hmr {

/// True for guns that cannot move.
bool isFixed(const Corps& corps);
/// Returns the unit's current morale.
Explained moraleOf(const RealmView& view, const Corps& corps);
/// Returns the d6 score that the unit needs to move a second area out of `from`. Above 6 it never can.
Explained marchNeeds(const RealmView& view, const Corps& corps, const Area& from);

/// Moves the army. For a second area it rolls, and asks whether to split the army if only some units may go.
void march(const RealmDraft& draft, FieldArmyId id, AreaId to);
/// Places the army in the area without any checks. Its realm takes the area, unless an enemy contests it.
void arrive(const RealmDraft& draft, FieldArmyId id, AreaId at);

/// Has the army's engineers build works. The army should have stayed in place this week.
void digIn(const RealmDraft& draft, FieldArmyId id);
void beginBridge(const RealmDraft& draft, FieldArmyId id);

} // namespace hmr

#pragma once

#include "rules/combat/combat_draft.h"
#include "rules/combat/damage.h"

#include <functional>

namespace hmr {

/// Wounds a character, in a fight or out of one, and sees to all that follows: death, maiming, bleeding, and
/// the rolls that he now owes. Returns what `wound` did.
Harm suffer(const CombatDraft& draft, CharacterId who, const std::function<Harm(Character&)>& wound);

/// Logs the blow with its sums, and has him suffer it.
Harm strike(const CombatDraft& draft, CharacterId who, const Blow& blow, Origin origin = Origin::Article);

/// A hit from nobody in particular, such as a shot from ambush, against whatever he wears.
void strikeWith(const CombatDraft& draft, CharacterId who, const WeaponId& weapon, Set set);

/// A fall, a fire, a flogging: the GM names the damage, and armour does not come into it.
void hurt(const CombatDraft& draft, CharacterId who, const LocationId& location, Wound damage);

/// Sets a location's boxes by hand. Nothing follows from it.
void markBoxes(const CombatDraft& draft, CharacterId who, const LocationId& location, Wound wound);

/// A wound or a fright: a man in the middle of loading owes a Discipline roll.
void startle(const CombatDraft& draft, CharacterId who);

} // namespace hmr

#pragma once

#include "rules/combat/combat_draft.h"
#include "rules/combat/damage.h"

#include <functional>

namespace hmr {

/// Wounds a character, in a fight or out of one, and sees to all that follows: death, maiming, bleeding, and
/// the rolls that he now owes. Returns what `wound` did.
Harm suffer(const CombatDraft& draft, CharacterId who, const std::function<Harm(Character&)>& wound);

/// Logs the blow with its sums, and applies it through `suffer`.
Harm strike(const CombatDraft& draft, CharacterId who, const Blow& blow, Origin origin = Origin::Article);

/// Applies a hit from nobody in particular, such as a shot from ambush, against whatever he wears.
void strikeWith(const CombatDraft& draft, CharacterId who, const WeaponId& weapon, Set set);

/// Applies damage that the GM names, such as from a fall or a fire. Armour does not count.
void hurt(const CombatDraft& draft, CharacterId who, const LocationId& location, Wound damage);

/// Sets a location's boxes by hand. No bleeding or roll follows.
void markBoxes(const CombatDraft& draft, CharacterId who, const LocationId& location, Wound wound);

/// After a wound or a fright, makes a man who is loading owe a Discipline roll.
void startle(const CombatDraft& draft, CharacterId who);

} // namespace hmr

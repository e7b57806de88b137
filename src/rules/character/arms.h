#pragma once

#include "rules/character/character_rules.h"
#include "rules/dice/pool.h"

#include <optional>
#include <string>

namespace hmr {

/// Returns the weapon's damage formula, such as "W+1 Shock, W+3 Killing".
std::string damageText(const WeaponInfo& weapon);

/// Returns the damage at this width, such as "3 S, 5 K".
std::string damageText(const WeaponInfo& weapon, int width);
std::string textOf(Amount amount);

/// Returns the weapon's ranges, such as "20 / 100 / 200", or "melee".
std::string rangeText(const WeaponInfo& weapon);

/// Returns a summary of the armour, such as "Breastplate (AR 3, torso)".
std::string describe(const ArmourInfo& armour, const CharacterRules& rules);

/// Returns the skill for this weapon that gives the character the most dice.
SkillRef bestSkillFor(const Character& character, const WeaponInfo& weapon, const CharacterRules& rules);
void addWeaponModifier(PoolDraft& draft, const WeaponInfo& weapon);
/// Adds the weapon's modifier for multiple actions: a smallsword is quick, and a cavalry saber slow.
void addHandiness(Explained& modifiers, const Character& character, const WeaponInfo& weapon,
                  int extraActions);
Pool weaponPool(const Character& character, const WeaponInfo& weapon, const CharacterRules& rules);

/// Returns the weapon that the character's nation issues where a troop type lists `usual`.
WeaponId issuedFor(const WeaponId& usual, const Character& character, const CharacterRules& rules);

/// Sets the character's troop type, and swaps the old type's typical arms for the new type's.
void setTroop(Character& character, const std::optional<TroopId>& troop, const CharacterRules& rules);

/// Returns the Difficulty that his armour or pack sets on a skill, if any.
std::optional<Term> burdenOn(const Character& character, const SkillId& skill, const CharacterRules& rules);

} // namespace hmr

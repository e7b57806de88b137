#pragma once

#include "rules/character/character_rules.h"
#include "rules/dice/pool.h"

#include <optional>
#include <string>

namespace hmr {

/// "W+1 Shock, W+3 Killing".
std::string damageText(const WeaponInfo& weapon);

/// "3 S, 5 K".
std::string damageText(const WeaponInfo& weapon, int width);
std::string textOf(Amount amount);

/// "20 / 100 / 200", or "melee".
std::string rangeText(const WeaponInfo& weapon);

/// "Breastplate (AR 3, torso)".
std::string describe(const ArmourInfo& armour, const CharacterRules& rules);

/// Of the skills that can wield it, the one that gives him most dice.
SkillRef bestSkillFor(const Character& character, const WeaponInfo& weapon, const CharacterRules& rules);
void addWeaponModifier(PoolDraft& draft, const WeaponInfo& weapon);
/// A smallsword is quick in multiple actions, and a cavalry saber slow.
void addHandiness(Explained& modifiers, const Character& character, const WeaponInfo& weapon,
                  int extraActions);
Pool weaponPool(const Character& character, const WeaponInfo& weapon, const CharacterRules& rules);

/// Makes him that kind of soldier: the old kind's typical arms go back to the store, and he draws the new.
void setTroop(Character& character, const std::optional<TroopId>& troop, const CharacterRules& rules);

/// The Difficulty that his armour or pack sets on a skill, if any.
std::optional<Term> burdenOn(const Character& character, const SkillId& skill, const CharacterRules& rules);

} // namespace hmr

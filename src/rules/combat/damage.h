#pragma once

#include "core/roll.h"
#include "rules/combat/combat_rules.h"

#include <optional>
#include <vector>

namespace hmr {

/// A set that has landed, and what reduces its damage.
struct Strike {
    Set set;
    /// If true, Cold Steel applies: the attacker cannot bring himself to drive the blow home.
    bool hesitant = false;
    bool dulled = false;
    bool broken = false;
    /// If set, overrides the location that the set's height gives.
    std::optional<LocationId> location;
    /// What a charge adds, before armour.
    Wound charge;
};

/// The armour that counts at one location. It all adds together.
struct Protection {
    /// The best piece that he wears there.
    int worn = 0;
    int backpack = 0;
    bool defending = false;
    bool longRange = false;
};

/// Damage after armour, on one location.
struct Blow {
    LocationId location;
    Explained shock;
    Explained killing;
    /// True for a shot or thrust that is wide enough to cause a deep wound.
    bool deep = false;
};

/// What wounding a man did to him.
struct Harm {
    std::optional<LocationId> maimed;
    std::optional<BleedRate> bleeding;
};

const LocationInfo& locationAt(int height, const std::vector<LocationInfo>& body);
const LocationInfo& torsoOf(const std::vector<LocationInfo>& body);

/// Returns the location that the GM named, if this body has it, or else the one at that height.
const LocationInfo& locationHit(const std::optional<LocationId>& named, int height,
                                const std::vector<LocationInfo>& body);

/// True if Cold Steel applies: a sharp weapon, used face to face, by someone with no rank in such weapons.
bool hesitates(const Character& attacker, const WeaponInfo& weapon, bool fromBehind,
               const CombatRules& rules);

/// Returns an attack spell's name and damage as those of a weapon.
WeaponInfo weaponFrom(const Spell& spell, const CombatRules& rules);

/// Returns the protection from the target's armour and pack. Any other protection depends on the fight.
Protection protectionOf(const Character& target, const LocationId& location, bool fromBehind,
                        const CharacterRules& characters);
Blow blowOf(const WeaponInfo& weapon, const Strike& strike, const Protection& protection,
            const CharacterRules& characters, const CombatRules& rules);

/// Marks Killing, then Shock. Returns what a limb could not hold, which passes to the torso.
Wound markDamage(Character& character, const LocationId& location, Wound damage,
                 const CharacterRules& characters);
Harm takeBlow(Character& character, const Blow& blow, const CharacterRules& characters,
              const CombatRules& rules);

} // namespace hmr

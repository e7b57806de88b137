#include "rules/combat/damage.h"

#include "core/lookup.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/skirmish/tallies.h"

#include <algorithm>
#include <string>
#include <string_view>

namespace hmr {

namespace {

Explained damageOf(Amount amount, const WeaponInfo& weapon, int width) {
    Explained damage;
    damage.add("width", amount.byWidth ? width : 0,
               weapon.origin == Origin::Ours ? Origin::Ours : Origin::Article);
    damage.add(weapon.name, amount.plus, weapon.origin);
    return damage;
}

void takeOff(Explained& damage, std::string_view label, int armour, Origin origin) {
    damage.add(label, -std::min(armour, damage.total()), origin);
}

/// A location's boxes, being filled a point at a time.
struct Boxes {
    Wound wound;
    int room = 0;

    /// False if they are all Killing, and so have no room for the point.
    bool mark(bool killing) {
        if (wound.shock + wound.killing < room) {
            ++(killing ? wound.killing : wound.shock);
        } else if (wound.shock > 0) {
            wound = {wound.shock - 1, wound.killing + 1};
        } else {
            return false;
        }
        return true;
    }
};

std::optional<BleedRate> bleedingFrom(int killing, const CombatRules::Bleeding& rules) {
    if (killing >= rules.everyRound) {
        return BleedRate::Round;
    }
    if (killing >= rules.everyMinute) {
        return BleedRate::Minute;
    }
    return killing >= rules.hourly ? std::optional(BleedRate::Hour) : std::nullopt;
}

} // namespace

const LocationInfo& locationAt(int height, const std::vector<LocationInfo>& body) {
    const auto found = std::ranges::find_if(
        body, [&](const LocationInfo& location) { return contains(location.heights, height); });
    return found == body.end() ? torsoOf(body) : *found;
}

const LocationInfo& torsoOf(const std::vector<LocationInfo>& body) {
    return *std::ranges::find(body, LocationInfo::Kind::Torso, &LocationInfo::kind);
}

const LocationInfo& locationHit(const std::optional<LocationId>& named, int height,
                                const std::vector<LocationInfo>& body) {
    const LocationInfo* found = named ? findById(body, *named) : nullptr;
    return found != nullptr ? *found : locationAt(height, body);
}

bool hesitates(const Character& attacker, const WeaponInfo& weapon, bool fromBehind,
               const CombatRules& rules) {
    return weapon.sharp && !fromBehind && std::ranges::none_of(rules.skills.steel, [&](const SkillId& skill) {
               return trainingIn(attacker, {skill, {}}).level > 0;
           });
}

WeaponInfo weaponFrom(const Spell& spell, const CombatRules& rules) {
    const CombatRules::SpellAttack& attack = rules.spellAttack;
    return {.name = titleOf(spell),
            .shock = attack.shock,
            .killing = attackHas(spell, attack.killingExtra) ? attack.killing : Amount{},
            .origin = Origin::Ours};
}

Protection protectionOf(const Character& target, const LocationId& location, bool fromBehind,
                        const CharacterRules& characters) {
    Protection protection{.worn = byId(bodyOf(target, characters), location).armour};
    for (const ArmourId& id : target.armour) {
        const ArmourInfo& piece = byId(characters.armour, id);
        if (piece.location != location || (piece.fromBehind && !fromBehind)) {
            continue;
        }
        int& best = piece.fromBehind ? protection.backpack : protection.worn;
        best = std::max(best, piece.rating);
    }
    return protection;
}

Blow blowOf(const WeaponInfo& weapon, const Strike& strike, const Protection& protection,
            const CharacterRules& characters, const CombatRules& rules) {
    Blow blow{.location = strike.location.value_or(locationAt(strike.set.height, characters.body).id),
              .shock = damageOf(weapon.shock, weapon, strike.set.width),
              .killing = damageOf(weapon.killing, weapon, strike.set.width),
              .deep = weapon.pierces && !strike.broken && strike.set.width >= rules.bleeding.width};
    blow.shock.add("the charge", strike.charge.shock, Origin::Unconfirmed);
    blow.killing.add("the charge", strike.charge.killing, Origin::Unconfirmed);
    if (strike.hesitant || strike.dulled) {
        const std::string why = strike.dulled ? "dulled edge" : "Cold Steel";
        blow.shock.add(why, blow.killing.total(), Origin::Article);
        blow.killing.add(why, -blow.killing.total(), Origin::Article);
    }
    for (Explained* damage : {&blow.shock, &blow.killing}) {
        takeOff(*damage, "armour", protection.worn, Origin::Article);
        takeOff(*damage, "backpack", protection.backpack, Origin::Article);
        takeOff(*damage, "defending", protection.defending ? rules.defendingArmour : 0, Origin::Article);
        takeOff(*damage, "long range", protection.longRange ? rules.longRangeArmour : 0, Origin::Article);
    }
    return blow;
}

Wound markDamage(Character& character, const LocationId& location, Wound damage,
                 const CharacterRules& characters) {
    const LocationInfo& struck = byId(bodyOf(character, characters), location);
    const LocationInfo& torso = torsoOf(bodyOf(character, characters));
    Boxes there{woundAt(character, location), boxesAt(character, struck, characters)};
    const bool limb = struck.kind == LocationInfo::Kind::Limb;
    Boxes beyond{woundAt(character, torso.id), limb ? boxesAt(character, torso, characters) : 0};
    Wound overflow;
    for (int point = 0; point < damage.killing + damage.shock; ++point) {
        const bool killing = point < damage.killing;
        if (!there.mark(killing) && limb) {
            beyond.mark(killing);
            ++(killing ? overflow.killing : overflow.shock);
        }
    }
    if (there.wound != Wound{}) {
        character.wounds[location] = there.wound;
    }
    if (overflow != Wound{}) {
        character.wounds[torso.id] = beyond.wound;
    }
    return overflow;
}

Harm takeBlow(Character& character, const Blow& blow, const CharacterRules& characters,
              const CombatRules& rules) {
    const LocationInfo::Kind kind = byId(bodyOf(character, characters), blow.location).kind;
    const int killing = blow.killing.total();
    markDamage(character, blow.location, {blow.shock.total(), killing}, characters);
    Harm harm;
    if (kind == LocationInfo::Kind::Limb && killing >= rules.maimingKilling) {
        harm.maimed = blow.location;
    }
    if (kind == LocationInfo::Kind::Torso && blow.deep && !dead(character, characters)) {
        harm.bleeding = bleedingFrom(killing, rules.bleeding);
    }
    return harm;
}

} // namespace hmr

#pragma once

#include "core/explained.h"
#include "core/figure.h"
#include "rules/character/keys.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Damage of one kind: "W+2", "W" or "1".
struct Amount {
    bool byWidth = false;
    int plus = 0;

    int at(int width) const { return (byWidth ? width : 0) + plus; }

    bool operator==(const Amount&) const = default;
};

struct WeaponInfo {
    /// The far limit of each band, in yards.
    struct Ranges {
        int close = 0;
        int normal = 0;
        int most = 0;
    };

    /// A bayonet is used either on its gun or off it.
    enum class Grip { Any, Fixed, Unfixed };

    /// Each extra action costs `penalty` more dice, unless his Body is at least `body`.
    struct Heavy {
        int penalty = 0;
        int body = 0;
    };

    WeaponId id;
    std::string name;
    /// The skills that can wield the weapon. A character uses his best.
    std::vector<SkillId> skills;
    Amount shock;
    Amount killing;
    /// Dice on every attack, for a clumsy or a scattering weapon.
    int modifier = 0;
    /// None for a melee weapon.
    std::optional<Ranges> yards;
    int reload = 0;
    std::string note;

    /// If true, Cold Steel applies to the weapon.
    bool sharp = false;
    /// If true, the weapon can cause bleeding.
    bool pierces = false;
    /// If true, every set is a hit.
    bool spray = false;
    /// If true, a low failed roll breaks the weapon.
    bool fragile = false;
    /// If true, the owner may declare the weapon dulled to earn XP.
    bool dulls = false;
    bool takesBayonet = false;
    Grip grip = Grip::Any;
    int multipleActionBonus = 0;
    std::optional<Heavy> heavy;
    /// The weapon that this one counts as when its wielder is on foot.
    std::optional<WeaponId> afoot;
    /// If true, the weapon is part of a creature and cannot be picked up.
    bool natural = false;
    bool retired = false;
    Origin origin = Origin::Article;
};

struct ArmourInfo {
    ArmourId id;
    std::string name;
    int rating = 0;
    LocationId location;
    bool medium = false;
    /// If true, the armour stops only blows from behind, and is no breach of an officer's honour.
    bool fromBehind = false;
    bool retired = false;
};

struct TroopInfo {
    TroopId id;
    std::string name;
    std::vector<WeaponId> weapons;
    std::vector<ArmourId> armour;
    bool retired = false;
};

struct LocationInfo {
    enum class Kind { Limb, Torso, Head };

    LocationId id;
    Kind kind = Kind::Limb;
    std::vector<int> heights;
    /// The location's name, its boxes, and how it is drawn.
    FigurePart part;
    /// A creature's hide.
    int armour = 0;
    /// True for an arm.
    bool hand = false;
};

} // namespace hmr

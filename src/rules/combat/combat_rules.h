#pragma once

#include "rules/character/character_rules.h"
#include "rules/combat/ground.h"

#include <string>
#include <vector>

namespace hmr {

enum class Shot { Ball, Grape, Shell };

struct CombatRules {
    struct Bleeding {
        int width = 0;
        /// The least Killing for each rate.
        int hourly = 0;
        int everyMinute = 0;
        int everyRound = 0;
        int shock = 0;
    };

    struct Gun {
        std::string name;
        int dice = 0;
    };

    struct Cannon {
        int limbShock = 0;
        int grapeDice = 0;
        int grapeHitsOn = 0;
        int shellShock = 0;
        int shellKilling = 0;
        std::vector<Gun> guns;
    };

    struct Mobs {
        int mostDice = 0;
        int widestSet = 0;
        int usualThreat = 0;
        int highestThreat = 0;
    };

    struct SpellAttack {
        Amount shock;
        /// A spell does Killing only if it has the Extra named `killingExtra`.
        Amount killing;
        std::string killingExtra;
        /// The name of the Extra with which a spell ignores armour.
        std::string piercingExtra;
    };

    struct Infection {
        /// The time between rolls.
        int hours = 0;
        /// The least width of a Healing roll that treats a maimed limb properly.
        int treatedWidth = 0;
        /// The torso's damage from each failed roll of an infected man.
        int killing = 0;
    };

    /// The sources give no speeds, so all of these are the app's own.
    struct Movement {
        /// The yards that a man covers in a round.
        int afoot = 0;
        int mounted = 0;
        /// The yards that each useless leg takes from a man on foot.
        int badLeg = 0;
        /// The yards that he can cover and still strike, without charging.
        int step = 0;
        int reach = 0;
        /// A man this close to a wall fires over it.
        int closeBehind = 0;
        /// A fleeing man is gone once every foe is this far off.
        int escape = 0;
        /// What taking cover hides in the open, and what it hides behind a feature.
        std::vector<LocationId> lyingHides;
        std::vector<LocationId> crouchingHides;
    };

    /// What a charge adds to the blow, if its set is at least this wide.
    struct ChargeBonus {
        int width = 0;
        int shock = 0;
        int killing = 0;
    };

    struct Skills {
        SkillId dodge;
        SkillId parry;
        SkillId move;
        SkillId ride;
        SkillId heal;
        SkillId threaten;
        /// The skills that can bring a screaming man to his senses.
        std::vector<SkillId> rouse;
        /// A rank in any of these skills lifts Cold Steel.
        std::vector<SkillId> steel;
    };

    WeaponId bareHands;
    Skills skills;
    int closeRangeBonus = 0;
    int longRangePenalty = 0;
    int longRangeArmour = 0;
    int defendingArmour = 0;
    int bayonetFirePenalty = 0;
    int brokenPenalty = 0;
    int displayKillPenalty = 0;
    int dulledXp = 0;
    /// A failed roll with no die above this fouls a load or breaks a fragile blade.
    int mishapFace = 0;
    int maimingKilling = 0;
    int maimingKillingByHouseRule = 0;
    int roundsPerMinute = 0;
    int usualYards = 0;
    int daysToMendKilling = 0;
    Bleeding bleeding;
    Cannon cannon;
    Mobs mobs;
    SpellAttack spellAttack;
    Infection infection;
    Movement movement;
    /// The narrowest comes first.
    std::vector<ChargeBonus> charge;
    std::vector<FeatureKind> features;
    std::vector<ReadyGround> grounds;

    /// House rules.
    bool armourBeyondCloseRange = false;
    bool reloadRollEveryRound = false;
};

} // namespace hmr

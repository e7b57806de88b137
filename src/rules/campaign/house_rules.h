#pragma once

#include "rules/character/magician.h"
#include "rules/combat/fight.h"
#include "rules/company/company.h"
#include "rules/gambling/play.h"
#include "rules/skirmish/skirmish.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// How one row differs from the printed one, as a JSON merge patch. Only storage reads it.
struct RowPatch {
    std::string json;
    bool operator==(const RowPatch&) const = default;
};

/// By table, and then by row.
using TableEdits = std::map<std::string, std::map<std::string, RowPatch>>;

/// The switches that a campaign can set. Each is off as the rules are written.
struct HouseRules {
    bool masterDieLast = false;
    bool armourBeyondCloseRange = false;
    bool reloadRollEveryRound = false;
    bool harderMaiming = false;
    bool enemyHitsOnlyOnWin = false;
    bool pairsOnlyShake = false;
    bool onlyFightersAttacked = false;
    bool opposedFinale = false;
    bool locationDie = false;
    bool moraleByWidth = false;
    bool oneTally = false;
    bool winnersKeepStakes = false;
    bool attacksWearDown = false;
    /// The campaign's magic settings. They are not switches, but they also go with a player's file.
    Witchery witchery;
    TableEdits tables;

    bool operator==(const HouseRules&) const = default;
};

struct Switch {
    /// The three `Merciful` switches make up the Merciful preset.
    enum class Topic { Dice, Combat, Merciful, Skirmish, Cards, Company };

    bool HouseRules::* on;
    Topic topic;
    /// The switch's name in files.
    std::string_view key;
    std::string_view name;
    /// The rule that applies while the switch is off.
    std::string_view otherwise;
};

inline constexpr std::array switches{
    Switch{&HouseRules::masterDieLast, Switch::Topic::Dice, "master_die_last",
           "Penalties take the Master Die last", "Otherwise they take it first."},
    Switch{&HouseRules::armourBeyondCloseRange, Switch::Topic::Combat, "armour_beyond_close_range",
           "Range gives AR 1 beyond close range", "Otherwise only beyond a weapon’s second figure."},
    Switch{&HouseRules::reloadRollEveryRound, Switch::Topic::Combat, "reload_roll_every_round",
           "Roll to hasten loading every round",
           "Otherwise once, in the first. At 7d a musket then takes about 2 rounds, not 4."},
    Switch{&HouseRules::harderMaiming, Switch::Topic::Combat, "harder_maiming", "Maiming takes 6 Killing",
           "Otherwise 5, which is any musket ball in a limb."},
    Switch{&HouseRules::enemyHitsOnlyOnWin, Switch::Topic::Merciful, "enemy_hits_only_on_win",
           "The enemy hits only when it wins the contest",
           "Otherwise whoever wins; its spare sets defend, and the faster set costs the other a die."},
    Switch{&HouseRules::pairsOnlyShake, Switch::Topic::Merciful, "pairs_only_shake",
           "An enemy pair only shakes a man", "Otherwise every set wounds."},
    Switch{&HouseRules::onlyFightersAttacked, Switch::Topic::Merciful, "only_fighters_attacked",
           "The commander is attacked only when he fights",
           "Otherwise also while he leads or rallies, as is a man who steadies or covers."},
    Switch{&HouseRules::opposedFinale, Switch::Topic::Skirmish, "opposed_finale",
           "The enemy’s commander opposes the finale",
           "Otherwise his roll only decides a triumph. Opposed, a higher set of his is a defeat."},
    Switch{&HouseRules::locationDie, Switch::Topic::Skirmish, "location_die",
           "A separate die gives a hit’s location",
           "Otherwise the enemy’s highest set does, which favours the head and torso."},
    Switch{&HouseRules::moraleByWidth, Switch::Topic::Skirmish, "morale_by_width",
           "A Morale attack removes its width", "Otherwise its height."},
    Switch{&HouseRules::oneTally, Switch::Topic::Skirmish, "one_tally", "One tally, which is never spent",
           "Otherwise two: the next roll’s, which leading spends, and the final roll’s."},
    Switch{&HouseRules::winnersKeepStakes, Switch::Topic::Cards, "winners_keep_stakes",
           "Winners at cards keep their stakes",
           "Otherwise every stake is in the pot, and a narrow set can win less than it staked."},
    Switch{&HouseRules::attacksWearDown, Switch::Topic::Company, "attacks_wear_down",
           "An attack wears a Company’s Quality down",
           "Otherwise each success costs it a point for good. Worn down, it loses one only on reaching 0."}};

/// The two ways to run a skirmish.
enum class Preset { AsWritten, Merciful };
inline constexpr std::array allPresets{Preset::AsWritten, Preset::Merciful};

std::string_view nameOf(Preset preset);
/// Describes the preset in one sentence.
std::string_view describe(Preset preset);
/// Returns the preset in force, or none if only some of Merciful's switches are on.
std::optional<Preset> presetOf(const HouseRules& house);
/// Sets the preset's three switches, and leaves the rest.
HouseRules withPreset(HouseRules house, Preset preset);
/// Returns the names of the switches that are on, among those topics.
std::vector<std::string_view> switchesOn(const HouseRules& house,
                                         std::initializer_list<Switch::Topic> topics);

} // namespace hmr

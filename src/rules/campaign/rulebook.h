#pragma once

#include "core/shared.h"
#include "core/wording.h"
#include "rules/character/character_rules.h"
#include "rules/combat/combat_rules.h"

#include <array>
#include <string_view>

namespace hmr {

/// Every table in `data/`, typed and read-only.
struct Rulebook {
    CharacterRules character;
    CombatRules combat;
    Phrases phrases;
};

/// The switches that a campaign can set. Each is off as the rules are written.
struct HouseRules {
    bool masterDieLast = false;
    bool armourBeyondCloseRange = false;
    bool reloadRollEveryRound = false;
    bool harderMaiming = false;
    bool operator==(const HouseRules&) const = default;
};

struct Switch {
    bool HouseRules::* on;
    /// Its name in files.
    std::string_view key;
    std::string_view name;
    /// What holds while it is off.
    std::string_view otherwise;
};

inline constexpr std::array switches{
    Switch{&HouseRules::masterDieLast, "master_die_last", "Penalties take the Master Die last",
           "Otherwise they take it first."},
    Switch{&HouseRules::armourBeyondCloseRange, "armour_beyond_close_range",
           "Range gives AR 1 beyond close range", "Otherwise only beyond a weapon’s second figure."},
    Switch{&HouseRules::reloadRollEveryRound, "reload_roll_every_round", "Roll to hasten loading every round",
           "Otherwise once, in the first. At 7d a musket then takes about 2 rounds, not 4."},
    Switch{&HouseRules::harderMaiming, "harder_maiming", "Maiming takes 6 Killing",
           "Otherwise 5, which is any musket ball in a limb."}};

/// The rulebook as one campaign's house rules leave it.
class RulesInForce {
public:
    RulesInForce() = default;
    RulesInForce(Shared<Rulebook> printed, HouseRules house);

    const Rulebook* operator->() const { return &*inForce_; }

    const HouseRules& house() const { return house_; }

    RulesInForce with(HouseRules house) const { return {printed_, house}; }

    bool operator==(const RulesInForce& other) const { return house_ == other.house_; }

private:
    Shared<Rulebook> printed_;
    HouseRules house_;
    Shared<Rulebook> inForce_;
};

} // namespace hmr

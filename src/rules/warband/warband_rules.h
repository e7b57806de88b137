#pragma once

#include "core/ids.h"
#include "rules/character/character.h"
#include "rules/warband/warband.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

using WarTroopId = Key<struct WarTroopTag>;
using WarWeaponId = Key<struct WarWeaponTag>;
using PeopleId = Key<struct PeopleTag>;

enum class Drill { Militia, Regular, Veteran, Hero };

struct WarWeapon {
    enum class Kind { Bow, Crossbow, Pistol, Pistols, Musket, Gun };

    WarWeaponId id;
    std::string name;
    Kind kind = Kind::Musket;
    int range = 1;
    /// The time to reload, in turns.
    int reload = 1;
    bool retired = false;
};

struct WarTroop {
    /// Identifies the troop type to national traits and to the rules for specialists.
    enum class Role { None, Husaria, Streltsi, Janissary, Tatar, Musician, Gun };

    WarTroopId id;
    std::string name;
    int points = 0;
    /// Elites count as veterans.
    Drill drill = Drill::Regular;
    bool mounted = false;
    bool light = false;
    bool armoured = false;
    Role role = Role::None;
    /// If set, only this nation has the troop type.
    std::optional<PeopleId> nation;
    std::optional<WarWeaponId> weapon;
    bool retired = false;
};

/// A nation, and its traits.
struct People {
    PeopleId id;
    std::string name;
    /// The level of Striking for the nation's infantry, and of Eagle Eye for its Tatar archers.
    int striking = 0;
    int eagleEye = 0;
    bool husaria = false;
    bool bardiche = false;
    /// The morale tests that each unit of the nation's regular infantry may reroll.
    int rerolls = 0;
    bool inspiration = false;
    bool retired = false;
};

struct WarbandFigures {
    std::vector<int> mountedPool;
    std::vector<int> footPool;
    int highestLevel = 0;
    int mostHeroes = 0;
    int gunCrew = 0;
    int footMove = 0;
    int cavalryMove = 0;
    int lightMove = 0;
    std::vector<int> hitNeeds;
    std::vector<int> shooting;
    int pairBonus = 0;
    std::vector<int> saves;
    int volleyPenalty = 0;
    std::vector<int> initiative;
    int chargeBonus = 0;
    std::vector<int> loadingPenalties;
    std::vector<int> morale;
    std::vector<int> musician;
    int traitBonus = 0;
    int knockback = 0;
    std::vector<int> nearJanissaries;
    int heavyLosses = 0;
    int unansweredTurns = 0;
    int nearMiss = 0;
    int fatigueFrom = 0;
};

struct WarbandRules {
    std::vector<WarTroop> troops;
    std::vector<WarWeapon> weapons;
    std::vector<People> peoples;
    WarbandFigures figures;
};

} // namespace hmr

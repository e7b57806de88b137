#pragma once

#include "rules/combat/fight.h"
#include "rules/dice/resolve.h"
#include "rules/warband/warband_rules.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

using WarbandId = Id<struct WarbandTag>;
using HeroId = Id<struct HeroTag>;
using SquadId = Id<struct SquadTag>;

/// One line of a list, which is one formation on the table.
struct Squad {
    SquadId id;
    WarTroopId troop;
    int count = 1;
    std::optional<WarWeaponId> weapon;
    /// The number of ranks in close order. At 0, the men fight as individuals.
    int ranks = 0;

    bool operator==(const Squad&) const = default;
};

struct Hero {
    HeroId id;
    std::string name;
    bool mounted = false;
    int level = 1;
    std::optional<WarWeaponId> weapon;
    bool armoured = false;
    std::vector<Squad> squads;
    /// The character whom he is, who may since have been deleted.
    std::optional<CharacterId> officer;

    bool operator==(const Hero&) const = default;
};

struct Warband {
    WarbandId id;
    std::string name;
    PeopleId nation;
    std::vector<Hero> heroes;

    bool operator==(const Warband&) const = default;
};

/// One rank's weapons, or one pistol of a pair.
struct Loading {
    int turnsLeft = 0;
    /// True if the weapon has been fired or upset this turn, and so makes no progress.
    bool busy = false;

    bool operator==(const Loading&) const = default;
};

/// A formation or a lone figure in an encounter. It is a copy, so later changes to the list do not affect it.
struct Party {
    SquadId id;
    int side = 0;
    std::string name;
    /// The troop type, or none for a commander.
    std::optional<WarTroopId> troop;
    Drill drill = Drill::Regular;
    bool mounted = false;
    bool armoured = false;
    std::optional<WarWeaponId> weapon;
    int ranks = 0;
    int started = 1;
    int wounded = 0;
    int dead = 0;
    /// The loading state of each rank or pistol, front rank first.
    std::vector<Loading> loads;
    bool routed = false;
    std::optional<SquadId> engaged;

    // The party's state in this turn.
    bool moved = false;
    bool charged = false;
    bool acted = false;
    bool fired = false;
    bool underFire = false;
    bool rolledFatigue = false;
    /// How far from loaded the party's muskets were when the melee began.
    int caughtLoading = 0;

    /// If true, the party moves at half speed, this turn or the next.
    bool tired = false;
    bool tiring = false;
    int unanswered = 0;
    bool testedLosses = false;
    /// Why the party must test its morale, if it must.
    std::string test;
    int strikes = 0;
    int keenShots = 0;
    int rerolls = 0;
    std::optional<CharacterId> officer;
    /// For a commander, the one in the list of whom he is a copy.
    std::optional<HeroId> hero;

    bool operator==(const Party&) const = default;
};

struct Encounter {
    enum class Phase { Movement, Shooting, Melee, Morale };

    struct Side {
        std::string name;
        PeopleId nation;

        bool operator==(const Side&) const = default;
    };

    std::vector<Side> sides;
    std::vector<Party> parties;
    /// The side with the initiative.
    std::optional<int> first;
    int turn = 1;
    Phase phase = Phase::Movement;
    /// If true, the period does not allow loaded firearms to be passed between ranks.
    bool noPassing = false;

    bool operator==(const Encounter&) const = default;
};

struct Warbands {
    std::vector<Warband> lists;
    std::optional<Encounter> encounter;

    bool operator==(const Warbands&) const = default;
};

} // namespace hmr

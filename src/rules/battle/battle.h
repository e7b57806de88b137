#pragma once

#include "rules/battle/battle_rules.h"
#include "rules/skirmish/skirmish.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

using BattleId = Id<struct BattleTag>;
using BattleBrigadeId = Id<struct BattleBrigadeTag>;
using UnitId = Id<struct UnitTag>;
using ObjectiveId = Id<struct ObjectiveTag>;

enum class Host { French, Allies };
enum class UnitKind {
    Infantry,
    LightCavalry,
    Dragoons,
    HeavyCavalry,
    FootBattery,
    HorseBattery,
    HeavyBattery
};
enum class Order { Column, Line, Square, Skirmish, Limbered, Unlimbered };
enum class Trial { Artillery, Musketry, Beaten };

struct BattleBrigade {
    BattleBrigadeId id;
    Host host = Host::French;
    std::string name;
    std::string general;
    int range = 1;
    /// The turn on which the brigade arrives.
    int arrives = 1;
    /// Where the brigade starts, what it must take, and what it may not do.
    std::string orders;
    /// The character who is its general. He may since have been deleted.
    std::optional<CharacterId> officer;

    bool operator==(const BattleBrigade&) const = default;
};

struct Unit {
    UnitId id;
    BattleBrigadeId brigade;
    std::string name;
    UnitKind kind = UnitKind::Infantry;
    PowerId power;
    int figures = 1;
    Mettle mettle = Mettle::Regular;
    bool maySkirmish = false;
    bool mayMix = false;
    bool oldGuard = false;
    /// True for one of Prussia's less trained units.
    bool lesser = false;
    std::string special;

    int hits = 0;
    /// For cavalry, `Column` means a deep formation.
    Order order = Order::Column;
    /// The middle battalion of this unit's ordre mixte.
    std::optional<UnitId> mixte;
    /// This turn: inches moved, and half moves spent on other things.
    int moved = 0;
    int halves = 0;
    /// True if the unit has fired, been passed over or made its required roll in this step.
    bool acted = false;
    /// The other steps of this turn in which the unit has acted, in case the GM goes back to one.
    std::vector<int> actedIn;
    bool inCover = false;
    bool outOfCommand = false;
    bool withGeneral = false;
    bool flanked = false;
    bool unsupported = false;
    /// True for cavalry that have charged and have a rally point marked.
    bool away = false;
    bool tookGuns = false;
    bool servesGuns = false;
    /// The modifier carried over from the players' skirmish. It lasts until the turn ends.
    int fortune = 0;
    std::vector<Trial> tests;
    /// The character who leads it. He may since have been deleted.
    std::optional<CharacterId> officer;

    bool operator==(const Unit&) const = default;
};

/// A charge, from when it is declared until the two part.
struct Clash {
    enum class Stage { Closing, Standing, Melee, Fought };

    UnitId attacker;
    UnitId defender;
    Stage stage = Stage::Closing;
    /// The gap when the charge began, in tenths of an inch.
    int gap = 0;
    /// True if the line has stood, and the cavalry flow round it.
    bool spared = false;
    /// The last step of this turn in which the melee was fought, or 0.
    int foughtIn = 0;

    bool operator==(const Clash&) const = default;
};

struct Objective {
    ObjectiveId id;
    std::string name;
    std::optional<Host> heldBy;

    bool operator==(const Objective&) const = default;
};

/// The players' part of the battle, while its outcome has yet to be carried back.
struct Episode {
    Id<struct SkirmishTag> skirmish;
    UnitId unit;

    bool operator==(const Episode&) const = default;
};

struct Battle {
    BattleId id;
    std::string name;
    std::vector<BattleBrigade> brigades;
    std::vector<Unit> units;
    std::vector<Objective> objectives;
    int turn = 1;
    int step = 1;
    std::vector<Clash> clashes;
    /// The sides that have had their Heroic Event.
    std::vector<Host> heroics;
    std::vector<Episode> episodes;
    bool over = false;
    std::optional<Host> victor;
    /// The sum of the modifiers that the players' skirmishes have carried into it.
    int deeds = 0;
    /// True once it has stood in for a summer campaign's roll.
    bool reported = false;

    bool operator==(const Battle&) const = default;
};

} // namespace hmr

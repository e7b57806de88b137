#pragma once

#include "core/clock.h"
#include "core/shared.h"
#include "rules/realm/atlas.h"
#include "rules/realm/realm_rules.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

using RealmId = Id<struct RealmTag>;
using CorpsId = Id<struct CorpsTag>;
using ShipId = Id<struct ShipTag>;
using FieldArmyId = Id<struct FieldArmyTag>;

/// A provincial disadvantage, in the order of the d12.
enum class Bane {
    PoorCavalry,
    PoorInfantry,
    LowPopulation,
    Disputed,
    Disloyal,
    Rebellious,
    WildGeese,
    Corrupt,
    Brigandage,
    NoIssue,
    SmallHorses,
    Primitive
};
enum class Branch {
    Line,
    Skirmishers,
    MediumCavalry,
    HeavyCavalry,
    LightCavalry,
    Battery,
    NavalBattery,
    Sappers,
    Pioneers
};
enum class Calibre { Mortars, VeryLight, Light, Field, Heavy, Siege };
enum class Levy { Bought, Militia, Dowry, WildGeese };
enum class Footing { Peace, Allied, War };
enum class Earthwork { Trench, FieldWorks, Redoubt };

inline constexpr int realmColours = 8;
inline constexpr int mostInTally = 999;
inline constexpr int mostInLongTally = 1'000'000;

/// An advantage, and the disadvantage that paid for it. Either may stand alone.
struct Endowment {
    std::optional<BoonId> boon;
    std::optional<Bane> bane;
    bool operator==(const Endowment&) const = default;
};

struct Province {
    ProvinceId id;
    std::string name;
    std::optional<RealmId> realm;
    std::string general;
    std::string governor;
    std::vector<Endowment> endowments;
    bool border = false;
    /// The battalions in revolt, and the battles that they have won.
    int rebels = 0;
    int rebelWins = 0;
    /// Whether the province has rolled for a revolt this week, and whether its rebels have fought.
    bool rolledRevolt = false;
    bool rebelsFought = false;
    /// Whether the governor's corruption tells in the battle to come, once that is rolled.
    std::optional<bool> cheated;
    bool operator==(const Province&) const = default;
};

struct Realm {
    RealmId id;
    std::string name;
    int colour = 0;
    /// The realm's chosen dignity. If none, the last one that fits its size is used.
    std::optional<DignityId> dignity;
    std::string sovereign;
    /// A title of the player's own, in place of the usual one.
    std::string style;
    bool female = false;
    bool consort = false;
    std::optional<AreaId> capital;
    /// Where the realm was first invaded in this war, and whether its militia has been called.
    std::optional<AreaId> invadedAt;
    bool calledMilitia = false;
    bool treatyBreaker = false;
    bool operator==(const Realm&) const = default;
};

/// A battalion, regiment, battery or company.
struct Corps {
    CorpsId id;
    RealmId realm;
    std::string name;
    /// The province that raised the unit, and that pays for it if it was bought.
    std::optional<ProvinceId> home;
    Branch branch = Branch::Line;
    Levy levy = Levy::Bought;
    int morale = 4;
    int strength = 2;
    int lost = 0;
    Calibre calibre = Calibre::Light;
    bool guns = false;
    bool shock = false;
    bool poorlyTrained = false;
    bool noElites = false;
    bool detachable = false;
    bool lances = false;
    bool skirmishOnly = false;
    bool horse = false;
    /// True for garrison infantry and fortress artillery.
    bool reserve = false;
    /// A dowry unit's colonel proprietor, or the realm from which Wild Geese have flown.
    std::optional<RealmId> foreign;
    /// The province whose brigands this unit keeps down.
    std::optional<ProvinceId> policing;
    std::optional<FieldArmyId> army;
    std::optional<ShipId> ship;
    /// Whether the unit is a work party in a siege, and whether it has been caught digging.
    bool digging = false;
    bool caught = false;
    /// True for engineers who have built their works.
    bool built = false;
    /// True if the unit was lost by being taken prisoner.
    bool captured = false;
    bool operator==(const Corps&) const = default;
};

struct Ship {
    ShipId id;
    RealmId realm;
    std::string name;
    std::optional<ProvinceId> home;
    int masts = 1;
    /// How many of the ship's own batteries have been left ashore.
    int landed = 0;
    std::optional<AreaId> area;
    int sailorsLost = 0;
    int hull = 0;
    int rigging = 0;
    /// Batteries that have failed their morale.
    int silenced = 0;
    bool crossed = false;
    bool struck = false;
    bool operator==(const Ship&) const = default;
};

/// An army's leader: a city's noble, a province's major general or, if neither is set, the sovereign.
struct Leader {
    std::optional<AreaId> city;
    std::optional<ProvinceId> province;
    bool operator==(const Leader&) const = default;
};

struct FieldArmy {
    FieldArmyId id;
    RealmId realm;
    std::string name;
    AreaId area;
    std::optional<Leader> leader;
    /// This week's state: where the army began, how many areas it has moved, and its die for a second area.
    AreaId began;
    int marches = 0;
    std::optional<int> die;
    /// True if the army began the week with no supply, and has not headed for any.
    bool cutOff = false;
    bool hungry = false;
    /// The points of works that the army's engineers have built here.
    int works = 0;
    bool bridging = false;
    /// The character who commands it, whichever of the realm's leaders he stands for.
    std::optional<CharacterId> officer;
    bool operator==(const FieldArmy&) const = default;
};

/// A city's noble family, once anything about it has been changed.
struct Family {
    AreaId id;
    std::string officer;
    std::string daughter;
    /// The grade of the daughter's miniature, once it is painted.
    std::optional<int> grade;
    /// The families with the highest precedence hold the senior commands.
    int precedence = 0;
    bool operator==(const Family&) const = default;
};

struct Marriage {
    /// The bride's city.
    AreaId id;
    AreaId groom;
    RealmId from;
    /// The groom's realm, or none if he is a neutral.
    std::optional<RealmId> to;
    std::optional<CorpsId> dowry;
    std::string treaty;
    bool sealed = false;
    bool broken = false;
    bool operator==(const Marriage&) const = default;
};

/// The relations between two realms. Realms with no pact are at peace.
struct Pact {
    RealmId first;
    RealmId second;
    Footing footing = Footing::Peace;
    bool operator==(const Pact&) const = default;
};

struct Siege {
    /// The area of the fortress.
    AreaId id;
    RealmId besieger;
    int days = 0;
    int daysThisWeek = 0;
    bool foughtToday = false;
    Earthwork building = Earthwork::Trench;
    /// The points spent on each kind of earthwork.
    std::map<Earthwork, int> works;
    int redoubtHits = 0;
    /// The inches of wall that bear on the attack.
    int wall = 12;
    int wallHits = 0;
    int mending = 0;
    bool operator==(const Siege&) const = default;
};

/// What was rolled for an area's battlefield.
struct FieldPlan {
    AreaId id;
    int villages = 1;
    /// The width of each pass, in the order of the area's links.
    std::vector<int> passes;
    int seed = 0;
    bool operator==(const FieldPlan&) const = default;
};

/// A battle in an area that is being fought in another game, between two sides. What it refers to may have
/// gone.
struct Meeting {
    AreaId id;
    /// The first is the French in a brigade battle, and the party's side in a skirmish.
    RealmId first;
    RealmId second;
    std::optional<Id<struct BattleTag>> battle;
    std::optional<SkirmishId> skirmish;
    /// With neither of those, it is the warbands' encounter. Once that is over, these are its victor's side,
    /// and the percentage of each side that was lost.
    std::optional<int> victor;
    std::vector<int> losses;
    bool operator==(const Meeting&) const = default;
};

/// Returns true if the battle is the warbands' encounter, and that is not over.
inline bool awaitsWarbands(const Meeting& meeting) {
    return !meeting.battle && !meeting.skirmish && meeting.losses.empty();
}

/// The whole of a realm campaign.
struct Theatre {
    Shared<Atlas> atlas;
    std::vector<Province> provinces;
    std::vector<Realm> realms;
    std::vector<Corps> corps;
    std::vector<Ship> ships;
    std::vector<FieldArmy> armies;
    std::vector<Family> families;
    std::vector<Marriage> marriages;
    std::vector<Pact> pacts;
    std::vector<Siege> sieges;
    std::vector<FieldPlan> plans;
    /// Who crossed each area last, where anyone has.
    std::map<AreaId, RealmId> crossed;
    /// Where pioneers have built a bridge, and where this week's battles have been fought.
    std::vector<AreaId> bridged;
    std::vector<AreaId> fought;
    int week = 1;
    /// When the week began on the calendar. It is unknown until a week has ended.
    std::optional<Moment> weekBegan;
    std::vector<Meeting> meetings;
    /// A sentence on the last battle whose result was entered.
    std::string lastBattle;
    bool operator==(const Theatre&) const = default;
};

} // namespace hmr

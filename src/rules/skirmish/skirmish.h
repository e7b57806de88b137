#pragma once

#include "rules/combat/fight.h"
#include "rules/skirmish/skirmish_rules.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// What the GM settles before the first round.
struct SkirmishTerms {
    std::string objective;
    std::string enemy;
    bool armed = true;
    bool trained = true;
    bool magic = false;
    /// The modifiers for numbers, ground and guns, and for how daunting the objective is.
    int situation = 0;
    int ambition = 0;
    /// Overrides for the calculated values: one of the samples, or the GM's own figure.
    std::optional<int> threat;
    std::optional<int> difficulty;
    EnemyTroopId troop;
    WeaponId ranged;
    WeaponId melee;
    /// The enemy commander's Tactics pool.
    int leader = 0;
    /// Whether one hit in ten shakes instead of wounding. By default it does, except where pairs only shake.
    std::optional<bool> fright;

    bool operator==(const SkirmishTerms&) const = default;
};

/// Something tried in place of fighting, for stakes agreed first.
struct Obstacle {
    SkillRef skill;
    /// The obstacle's Difficulty, or none to use the skirmish's.
    std::optional<int> difficulty;
    /// Who gains or loses the dice next round; or the comrade to whom he is crossing.
    std::optional<CharacterId> whom;
    int gain = 0;
    int loss = 0;
    /// If true, success brings `whom` round from Collapse.
    bool revives = false;
    std::string stakes;

    bool operator==(const Obstacle&) const = default;
};

struct Intent {
    enum class Kind { Fight, Lead, Rally, Cover, Recover, Obstacle, Cross, Wait };

    Kind kind = Kind::Fight;
    int attacks = 1;
    /// If true, he also rolls Discipline against being shaken, as a multiple action.
    bool recovers = false;
    /// Set only for an obstacle or a crossing.
    std::optional<Obstacle> obstacle;

    bool operator==(const Intent&) const = default;
};

/// The result of a contest. For any other roll, `Loss` is failure and `Win` is success.
enum class Contested { Loss, Tie, Win };
enum class Obedience { Unrolled, Obeyed, Fumbled, Covered };
enum class HitKind { Wounds, Shakes, Misses };

/// The result of a man's roll. Everything but a wound can be taken back until the round ends.
struct BoutResult {
    Contested contested = Contested::Tie;
    std::optional<Set> used;
    std::optional<Set> against;
    int diceRemoved = 0;
    int shakenBy = 0;
    int recovered = 0;
    int moraleOwed = 0;
    /// The enemy dice that his Morale attacks have removed, once he has made one.
    std::optional<int> moraleTook;

    bool operator==(const BoutResult&) const = default;
};

/// A man's progress in the current round.
struct Bout {
    Obedience obedience = Obedience::Unrolled;
    std::optional<Roll> roll;
    std::optional<Roll> enemyRoll;
    /// True if the one-in-ten die has come up, so that a hit shakes him instead.
    bool frightened = false;
    /// The GM's rulings. A location may also be the house rule's die.
    std::optional<Contested> ruledContest;
    std::optional<HitKind> ruledHit;
    std::optional<LocationId> location;
    /// The result is none until the dice are in and any wound has been applied.
    std::optional<BoutResult> result;
    bool wounded = false;
    bool coverSpent = false;

    bool operator==(const Bout&) const = default;
};

struct Skirmisher {
    CharacterId id;
    /// His row, for as long as he is in the skirmish.
    int seat = 0;
    /// With a melee weapon he is at close quarters, and the enemy uses theirs.
    WeaponId weapon;
    std::optional<WeaponId> enemyWeapon;
    int enemyDice = 0;
    int orderDice = 0;
    /// Dice won or lost for this round by someone's obstacle.
    int boon = 0;
    Intent intent;
    /// What he adds to his action or the finale, and to his next free roll.
    Edge edge;
    Edge freeEdge;
    Bout bout;
    /// The Shock that he had before the skirmish, which he does not recover when it ends.
    std::map<LocationId, int> oldShock;

    bool operator==(const Skirmisher&) const = default;
};

/// One change to the commander's tallies.
struct Mark {
    enum class Cause { Contest, Command, Spent, Rally, Gm };

    int round = 0;
    Cause cause = Cause::Contest;
    std::optional<CharacterId> who;
    int next = 0;
    int last = 0;

    bool operator==(const Mark&) const = default;
};

/// The endings, from worst to best.
enum class Ending { Rout, Defeat, Stalemate, Victory, Triumph };
inline constexpr std::array allEndings{Ending::Rout, Ending::Defeat, Ending::Stalemate, Ending::Victory,
                                       Ending::Triumph};

/// How a forecast came out, in whole skirmishes and men.
struct ForecastSummary {
    std::string rules;
    int runs = 0;
    int wins = 0;
    int stalemates = 0;
    int men = 0;
    int deaths = 0;

    bool operator==(const ForecastSummary&) const = default;
};

struct Skirmish {
    /// A `Decided` skirmish has its ending, which can still be changed until it is `Over`.
    enum class Stage { Setup, Rounds, Finale, Decided, Over };

    SkirmishId id;
    SkirmishTerms terms;
    Stage stage = Stage::Setup;
    int round = 1;
    std::vector<Skirmisher> men;
    std::optional<CharacterId> commander;
    /// The order dice to hand out this round, and who won them.
    int orderDice = 0;
    std::optional<CharacterId> ordersFrom;
    std::vector<Mark> marks;
    std::optional<Roll> finaleRoll;
    std::optional<Roll> enemyFinaleRoll;
    /// The finale's highest die, which matters when it has no set.
    int finaleTop = 0;
    std::optional<Ending> ending;
    /// The forecast as it stood when play began.
    std::vector<ForecastSummary> forecasts;
    /// True if the outcome has been given to a Company.
    bool carried = false;

    bool operator==(const Skirmish&) const = default;
};

struct Skirmishes {
    std::vector<Skirmish> all;
    /// The skirmish being played.
    std::optional<SkirmishId> current;

    bool operator==(const Skirmishes&) const = default;
};

} // namespace hmr

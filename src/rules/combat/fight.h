#pragma once

#include "core/shared.h"
#include "rules/character/roll_plan.h"
#include "rules/combat/ground.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// A character's own id, or one made for a mob.
using FighterId = CharacterId;
using ToDoId = Id<struct ToDoTag>;

constexpr int mostMen = 999;

struct Action {
    enum class Kind {
        Attack,
        DisplayKill,
        Dodge,
        Parry,
        Aim,
        Load,
        FixBayonet,
        Move,
        Heal,
        Revive,
        Threaten,
        Skill,
        /// The run that goes with an `Attack`, as a second action.
        Charge,
        TakeCover,
        Flee
    };

    Kind kind = Kind::Attack;
    /// While he loads or fixes his bayonet, this is whom he will go for next.
    std::optional<FighterId> target;
    /// None for bare hands.
    std::optional<ArmId> arm;
    std::optional<SkillRef> skill;
    /// If true, a mob's sets go to each foe in turn.
    bool spread = false;
    /// The spell being cast, if this is a `Skill` action that casts one.
    std::optional<SpellId> spell;
    /// Where a `Move` is going. With none, it goes towards his target.
    std::optional<Point> to;

    bool strikes() const { return kind == Kind::Attack || kind == Kind::DisplayKill; }

    bool defends() const { return kind == Kind::Dodge || kind == Kind::Parry; }

    bool travels() const { return kind == Kind::Move || kind == Kind::TakeCover || kind == Kind::Flee; }

    /// True if the action takes the fighter's whole round.
    bool solitary() const {
        return kind == Kind::Aim || kind == Kind::Load || kind == Kind::FixBayonet ||
               kind == Kind::TakeCover || kind == Kind::Flee;
    }

    bool operator==(const Action&) const = default;
};

/// What a fighter adds to this round's roll beyond his skill.
struct Edge {
    std::vector<BonusRef> bonuses;
    std::optional<Stake> stake;
    std::optional<Hindrance> hindrance;
    int modifier = 0;
    std::optional<int> calledFace;
    bool fromBehind = false;
    /// The GM's pool, in place of the rules'.
    std::optional<int> dice;
    bool operator==(const Edge&) const = default;
};

/// An empty firearm. A loaded one has no entry.
struct Load {
    int roundsLeft = 0;
    bool begun = false;
    bool operator==(const Load&) const = default;
};

/// A fighter's progress in the current round.
struct Turn {
    std::optional<Roll> roll;
    /// True if the roll had no set and no die high enough to avoid a mishap.
    bool mishap = false;
    /// True if one of his sets has been resolved, so the roll can no longer be replaced.
    bool acted = false;
    bool succeeded = false;
    bool struck = false;
    /// The sets of his roll that serve no action.
    std::vector<Set> spares;
    /// True if he has made his move for the round, or lost it with a skipped set.
    bool moved = false;
    /// The width of the set that serves his charge, or 0.
    int chargeWidth = 0;
    bool operator==(const Turn&) const = default;
};

/// Unworthy Opponents, who have no wound boxes.
struct Mob {
    std::string name;
    int men = 0;
    int threat = 0;
    std::vector<Arm> arms;
    int dropped = 0;
    int fled = 0;
    std::vector<ArmourId> armour;
    bool operator==(const Mob&) const = default;
};

enum class Camp { Ours, Theirs };

/// How a man has left the fighting, other than by wounds.
enum class Quit { No, Fled, Surrendered };

struct Fighter {
    FighterId id;
    Camp camp = Camp::Ours;
    /// His place on his side, which is his for as long as he is in the fight.
    int seat = 0;
    /// None for a character of the roster, who keeps his wounds there.
    std::optional<Mob> mob;
    bool hidden = false;

    Point position;
    /// The cover that the GM has set by hand, which counts against everyone.
    std::vector<LocationId> cover;
    bool mounted = false;
    bool bayonetFixed = false;
    std::map<ArmId, Load> loads;
    int roundsAimed = 0;

    std::vector<Action> actions;
    Edge edge;
    Turn turn;

    /// The Shock taken in this fight, half of which is recovered when the fight ends.
    std::map<LocationId, int> shockTaken;
    /// True if he has taken Killing in this fight.
    bool wounded = false;
    bool honourChecked = false;
    /// True if he joined in mid-round or has run out of foes. He is given something to do when a round begins
    /// with a foe in sight.
    bool needsAction = false;
    /// If true, the GM has ruled that the ground gives him no cover.
    bool exposed = false;
    Quit quit = Quit::No;
    bool operator==(const Fighter&) const = default;
};

/// A set waiting to take effect.
struct Step {
    FighterId who;
    /// Which of his actions it serves.
    int action = 0;
    Set set;
    std::optional<FighterId> target;
    /// The GM's rulings on where the set lands, and on its damage after armour.
    std::optional<LocationId> location;
    std::optional<Wound> damage;
    /// True if this set is simultaneous with the previous one, which therefore cannot spoil it.
    bool simultaneous = false;
    /// For a dodge or parry, the gobble dice used so far.
    int spent = 0;
    bool operator==(const Step&) const = default;
};

enum class Phase { Declare, Roll, Resolve };

struct Fight {
    FightId id;
    std::string name;
    int round = 1;
    Phase phase = Phase::Declare;
    std::vector<Fighter> fighters;
    /// The sets waiting to be resolved, widest first and then highest.
    std::vector<Step> queue;
    /// Dodges and parries, which wait for an attack to gobble.
    std::vector<Step> guards;
    Shared<Ground> ground;

    bool begun() const { return round > 1 || phase != Phase::Declare; }

    bool operator==(const Fight&) const = default;
};

/// A roll or penalty that is owed but can be settled later.
struct ToDo {
    enum class Kind { Collapse, Bleeding, Nerve, Stake, Honour, Infection };

    /// A `count` of bleeding that is far more than any man can lose, and so is never counted down.
    static constexpr int untilStopped = 99;

    ToDoId id;
    Kind kind = Kind::Collapse;
    CharacterId who;
    /// Points of bleeding or rolls against infection due, or staked dice to damage.
    int count = 1;
    std::optional<BleedId> bleed;
    std::optional<ReputationId> reputation;
    /// The weapon that he must keep his nerve to go on loading.
    std::optional<ArmId> arm;
    bool operator==(const ToDo&) const = default;
};

struct Combat {
    std::vector<Fight> fights;
    /// The fight being played. The other fights are prepared or put aside.
    std::optional<FightId> current;
    std::vector<ToDo> toDos;
    bool operator==(const Combat&) const = default;
};

} // namespace hmr

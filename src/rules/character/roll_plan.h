#pragma once

#include "core/event.h"
#include "rules/character/character.h"
#include "rules/dice/check.h"
#include "rules/magic/spell.h"

#include <map>
#include <optional>
#include <vector>

namespace hmr {

/// One bonus of one Advantage, and whose it is.
struct BonusRef {
    CharacterId holder;
    AdvantageId advantage;
    int index = 0;
    bool operator==(const BonusRef&) const = default;
};

struct Stake {
    ReputationId reputation;
    int dice = 0;
    bool operator==(const Stake&) const = default;
};

/// A Reputation that the GM says works against him.
struct Hindrance {
    ReputationId reputation;
    bool disavowed = false;
    bool operator==(const Hindrance&) const = default;
};

/// Everything declared for one side of a roll, before the dice are seen.
struct Roller {
    /// None for a bare pool, of `dice` and perhaps a Master or Expert Die.
    std::optional<CharacterId> who;
    int dice = 4;
    bool master = false;
    std::optional<int> expert;

    Stat stat = Stat::Body;
    std::optional<SkillRef> skill;
    std::optional<WeaponId> weapon;
    /// His other actions. He rolls the smallest pool of them all.
    std::vector<SkillRef> alsoDoing;
    std::vector<BonusRef> bonuses;
    std::optional<Stake> stake;
    std::optional<Hindrance> hindrance;

    int modifier = 0;
    int aimRounds = 0;
    std::optional<int> calledFace;
    /// The spell being cast, if any. It uses its own dice or, for sorcery, the stat and skill.
    std::optional<SpellId> spell;
    bool operator==(const Roller&) const = default;
};

/// A roll as the dice bar holds it.
struct RollPlan {
    /// The log entries that say what a roll's success and failure mean, such as "holds" and "collapses".
    struct Results {
        Event success;
        Event failure;
        bool operator==(const Results&) const = default;
    };

    Roller roller;
    /// The GM's Difficulty, in place of any that a rule sets.
    std::optional<int> difficulty;
    std::optional<Roller> rival;
    Contest contest = Contest::ByHeight;
    /// If set, the roll is an attempt to repair this Reputation of the roller's, and a rival is a saboteur.
    std::optional<ReputationId> repair;
    /// If true, every man of the party makes the roll, each with his own pool.
    bool wholeParty = false;
    /// The Advantages and Reputations that particular men bring to the roll.
    std::map<CharacterId, Roller> members;
    bool secret = false;
    /// The Difficulty that the rule which calls for the roll sets.
    std::optional<Term> ruleDifficulty;
    /// If set, the roll is logged as one of these, in place of "succeeds" or "fails".
    std::optional<Results> results;
    bool operator==(const RollPlan&) const = default;
};

} // namespace hmr

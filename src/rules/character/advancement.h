#pragma once

#include "core/context.h"
#include "rules/character/character_rules.h"
#include "rules/character/roster.h"
#include "rules/magic/spell.h"

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace hmr {

/// Something that XP can raise by a step.
struct MasterDie {
    SkillRef skill;
    bool operator==(const MasterDie&) const = default;
};

using Advance = std::variant<Stat, SkillRef, MasterDie, AdvantageId, ReputationId, ReputationKind>;

struct Offer {
    Advance id;
    /// "Body 4".
    std::string name;
    Explained cost;
    /// What the rules have against it, other than the price.
    std::optional<std::string> objection;
};

/// The next step of everything: stats, skills, Master Dice, Advantages, Reputations and new ones.
std::vector<Offer> offersFor(const Character& character, const CharacterRules& rules);

/// Returns what a ledger entry bought, such as "Parry 3", whether it was paid for or given free.
std::string_view purchaseIn(const XpEntry& entry);
std::string newReputationPurchase(ReputationKind kind);

/// Who is advancing, and the GM's reason if it is to cost nothing.
struct Purchase {
    Roster& roster;
    CharacterId who;
    const CharacterRules& rules;
    Context& context;
    std::optional<std::string> free;
};

/// It goes ahead over any objection or debt, and the log then marks it as the GM's.
void advance(const Purchase& purchase, const Advance& what);

/// What learning the spell, or changing his own to it, would take from his XP. While he is being built it
/// comes from his points instead.
int xpToLearn(const Character& character, const Spell& spell, const CharacterRules& rules);
void learn(const Purchase& purchase, const Spell& spell);

/// Pays for a Problem that caused trouble. A second time in one game session is the GM's word.
void payProblem(const Purchase& purchase, decltype(Problem::id) problem, int session);

} // namespace hmr

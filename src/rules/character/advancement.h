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
    /// The name of the advance, such as "Body 4".
    std::string name;
    Explained cost;
    /// Why the rules forbid the advance, apart from its price.
    std::optional<std::string> objection;
};

/// Returns the next step of everything: stats, skills, Master Dice, Advantages, Reputations and new ones.
std::vector<Offer> offersFor(const Character& character, const CharacterRules& rules);

/// Returns what an XP entry bought, such as "Parry 3", whether it was paid for or given free.
std::string_view purchaseIn(const XpEntry& entry);
std::string newReputationPurchase(ReputationKind kind);

/// Returns each step of a stat, skill, Master Die or Advantage that `after` has over `before`, and that no
/// entry in its XP pays for.
std::vector<std::string> unpaidSteps(Character before, const Character& after, const CharacterRules& rules);

/// Who is advancing, and the GM's reason if it is to cost nothing.
struct Purchase {
    Roster& roster;
    CharacterId who;
    const CharacterRules& rules;
    Context& context;
    std::optional<std::string> free;
};

/// Makes the advance despite any objection or debt, which the log then marks as the GM's override.
void advance(const Purchase& purchase, const Advance& what);

/// Returns the XP cost of learning the spell, or of changing a known spell to it. During creation the cost
/// comes from points instead.
int xpToLearn(const Character& character, const Spell& spell, const CharacterRules& rules);
void learn(const Purchase& purchase, const Spell& spell);

/// Awards XP for a Problem that caused trouble. A second award in one game session is a GM's override.
void payProblem(const Purchase& purchase, decltype(Problem::id) problem, int session);

} // namespace hmr

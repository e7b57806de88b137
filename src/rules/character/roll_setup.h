#pragma once

#include "rules/character/roll_plan.h"
#include "rules/character/roster.h"
#include "rules/dice/pool.h"
#include "rules/dice/resolve.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// A plan with its pools added up and its Difficulty known.
struct RollSetup {
    Check check;
    Explained difficulty;
    Side side;
    std::optional<Side> rival;
};

/// Returns one side's pool, before the limit.
PoolDraft draftOf(const Roster& roster, const Roller& roller, const CharacterRules& rules);

/// Unless `inWords`, the sides have no names and do not say what they roll for.
RollSetup setUp(const Roster& roster, const RollPlan& plan, const CharacterRules& rules, bool inWords = true);

/// Returns the plan without whatever no longer applies: a deleted character, a damaged die staked, or a bonus
/// for another skill.
RollPlan tidied(const Roster& roster, RollPlan plan, const CharacterRules& rules);

/// Returns the plan without what helped or was risked in the roll, so that none of it reaches the next.
RollPlan afterRolling(RollPlan plan);

/// Returns the plan for each man who rolls: one, or each of the party who is present and able.
std::vector<RollPlan> plansOf(const Roster& roster, const RollPlan& plan, const CharacterRules& rules);

Roller rollerFor(CharacterId who, const SkillRef& skill, const CharacterRules& rules);
RollPlan repairPlan(const Character& character, ReputationId reputation, const CharacterRules& rules);

struct BonusOffer {
    BonusRef ref;
    std::string name;
    int dice = 0;
    std::string when;
    Origin origin = Origin::Article;
};

/// Returns the Advantages that fit his skill: his own, and those of a comrade whose orders he might be
/// following.
std::vector<BonusOffer> bonusesFor(const Roster& roster, const Roller& roller, const CharacterRules& rules);

/// Takes up the bonuses that an occasion such as "collapse" always claims: his own, and those of `leader`.
void claimBonuses(const Roster& roster, Roller& roller, std::string_view occasion,
                  const CharacterRules& rules, std::optional<CharacterId> leader = {});
/// Returns the dice of this Reputation that he could stake on the roll.
int stakeable(const Reputation& reputation, const Roller& roller,
              const std::optional<ReputationId>& repairing);

} // namespace hmr

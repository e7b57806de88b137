#pragma once

#include "rules/character/roll_setup.h"
#include "rules/reputation/consequences.h"

#include <functional>

namespace hmr {

/// Makes the planned roll, logs it with its terms, and applies what follows for Reputations and XP.
/// Returns the verdict, which for a party is the last man's.
Verdict makeRoll(Roster& roster, const RollPlan& plan, const CharacterRules& rules, Context& context);

/// Changes one of his Reputations, and logs what that did to it.
void changeReputation(Roster& roster, CharacterId who, ReputationId id, ReputationCause cause,
                      const std::function<void(Reputation&)>& change, const CharacterRules& rules,
                      const std::function<void(Event)>& note);

/// Pays for a disavowal, and if he missed his aim harms the Reputation that he staked.
void settleStakes(Roster& roster, const Roller& roller, bool missedAim, const CharacterRules& rules,
                  Context& context);

} // namespace hmr

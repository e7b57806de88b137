#pragma once

#include "rules/character/roll_setup.h"
#include "rules/dice/odds.h"
#include "rules/reputation/repair_odds.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// All that a player should know before he throws.
struct RollPreview {
    RollSetup setup;
    Odds odds;
    /// His chance if he staked no Reputation.
    std::optional<double> unstaked;
    /// What failure would do, a phrase for each Reputation.
    std::vector<std::string> costs;
    std::optional<RepairRisk> repairRisk;
    /// What disavowing a Reputation does, whatever the dice say.
    std::optional<std::string> disavowal;
};

/// Returns what failing would do to the Reputation that he has staked, if he has.
std::optional<std::string> costOfFailure(const Roster& roster, const Roller& roller);
RollPreview previewRoll(const Roster& roster, const RollPlan& plan, const CharacterRules& rules);

} // namespace hmr

#pragma once

#include "rules/dice/check.h"
#include "rules/reputation/reputation.h"

namespace hmr {

/// The odds of each ending if the holder keeps trying until the Reputation is whole or gone.
struct RepairRisk {
    double losesAll = 0;
    /// The chance that at least one die is lost for good, which includes `losesAll`.
    double losesSome = 0;
};

/// The present attempt, with whatever is borrowed for it or set against it.
struct RepairAttempt {
    Check check;
    Pool pool;
    Pool saboteur;
};

/// Returns the exact odds, given that `first` is rolled once and every later attempt is `usual`, unopposed.
RepairRisk repairRisk(const Reputation& reputation, const RepairAttempt& first, const Pool& usual,
                      const ReputationRules& rules);

} // namespace hmr

#pragma once

#include "rules/dice/check.h"
#include "rules/reputation/reputation.h"

namespace hmr {

/// Where it ends if he keeps trying until the Reputation is whole or gone.
struct RepairRisk {
    double losesAll = 0;
    /// At least one die is lost for good; this includes `losesAll`.
    double losesSome = 0;
};

/// The attempt in hand, with whatever is borrowed for it or set against it.
struct RepairAttempt {
    Check check;
    Pool pool;
    Pool saboteur;
};

/// Exact: `first` is rolled once, and every later attempt is `usual`, unopposed.
RepairRisk repairRisk(const Reputation& reputation, const RepairAttempt& first, const Pool& usual,
                      const ReputationRules& rules);

} // namespace hmr

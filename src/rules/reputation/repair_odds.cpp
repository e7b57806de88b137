#include "rules/reputation/repair_odds.h"

#include "rules/dice/odds.h"

#include <algorithm>
#include <map>
#include <utility>

namespace hmr {

namespace {

using State = std::pair<int, int>;
using Chances = std::map<State, double>;

/// Where one attempt can leave it, found by applying the rule to each width that matters.
Chances afterAttempt(const Reputation& before, const RepairAttempt& attempt, const ReputationRules& rules) {
    Chances next;
    const auto add = [&](int width, double likelihood) {
        Reputation after = before;
        applyRepair(after, width, rules);
        next[{after.rating, after.damaged}] += likelihood;
    };
    double wider = 0;
    for (int width = before.inCrisis() ? 2 : std::max(2, before.damaged); width >= 2; --width) {
        const double atLeast = chanceOfWidth(attempt.check, width, attempt.pool, attempt.saboteur);
        add(width, atLeast - wider);
        wider = atLeast;
    }
    add(0, 1 - wider);
    return next;
}

} // namespace

RepairRisk repairRisk(const Reputation& reputation, const RepairAttempt& first, const Pool& usual,
                      const ReputationRules& rules) {
    RepairRisk risk;
    std::map<State, Chances> steps;
    // Attempts can go round in circles, so follow the unsettled chance until too little is left to show.
    constexpr double negligible = 1e-13;
    Chances open = afterAttempt(reputation, first, rules);
    while (!open.empty()) {
        Chances next;
        for (const auto& [state, likelihood] : open) {
            const Reputation now{.rating = state.first, .damaged = state.second};
            if (now.damaged == 0) {
                risk.losesAll += now.gone() ? likelihood : 0;
                risk.losesSome += now.rating < reputation.rating ? likelihood : 0;
            } else if (likelihood > negligible) {
                if (!steps.contains(state)) {
                    steps[state] = afterAttempt(
                        now, {.check = {repairDifficulty(now, rules).total()}, .pool = usual}, rules);
                }
                for (const auto& [after, step] : steps[state]) {
                    next[after] += likelihood * step;
                }
            }
        }
        open = std::move(next);
    }
    return risk;
}

} // namespace hmr

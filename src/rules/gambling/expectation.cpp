#include "core/lookup.h"
#include "rules/dice/odds.h"
#include "rules/gambling/pot.h"

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

/// Chances by a whole number: a width, or a top die.
using Spread = std::vector<double>;

/// Returns the chance of each width of the pool's widest set. Width 0 means no set.
Spread widthsOf(const Pool& pool) {
    Spread widths(std::max(2, pool.dice + 1));
    double wider = 0;
    for (int width = pool.dice; width >= 2; --width) {
        const double atLeast = chanceOfWidth({}, width, pool);
        widths[width] = atLeast - std::exchange(wider, atLeast);
    }
    widths[0] = 1 - wider;
    return widths;
}

/// Returns the chance of no set with each top die: the other dice are all different, and lower.
Spread topsOf(const Pool& pool) {
    Spread tops(dieFaces + 1);
    if (pool.dice == 0 || pool.master) {
        tops[pool.dice == 0 ? 0 : dieFaces] = pool.dice <= 1 ? 1 : 0;
        return tops;
    }
    for (int top = pool.dice; top <= dieFaces; ++top) {
        tops[top] = static_cast<double>(pool.dice) / dieFaces;
        for (int other = 1; other < pool.dice; ++other) {
            tops[top] *= static_cast<double>(top - other) / dieFaces;
        }
    }
    return tops;
}

/// Returns the others' dice, as chances by their sum and by how many of them reach `mark`.
std::vector<Spread> othersOf(const std::vector<Spread>& spreads, std::size_t self, int mark) {
    std::vector<Spread> joint{Spread(spreads.size())};
    joint[0][0] = 1;
    for (std::size_t seat = 0; seat < spreads.size(); ++seat) {
        if (seat == self) {
            continue;
        }
        std::vector<Spread> next(joint.size() + spreads[seat].size(), Spread(spreads.size()));
        for (std::size_t sum = 0; sum < joint.size(); ++sum) {
            for (std::size_t reached = 0; reached < spreads.size(); ++reached) {
                for (int value = 0; joint[sum][reached] > 0 && value < countOf(spreads[seat]); ++value) {
                    next[sum + value][reached + (value >= mark ? 1 : 0)] +=
                        joint[sum][reached] * spreads[seat][value];
                }
            }
        }
        joint = std::move(next);
    }
    return joint;
}

double takenBySets(const std::vector<Spread>& widths, std::size_t self, bool winnersKeepStakes) {
    const int seats = countOf(widths);
    const auto others = othersOf(widths, self, 2);
    double taken = 0;
    for (int width = 2; width < countOf(widths[self]); ++width) {
        for (int sum = 0; sum < countOf(others); ++sum) {
            for (int winners = 0; winners < seats; ++winners) {
                const double part = static_cast<double>(width) / (width + sum);
                taken += widths[self][width] * others[sum][winners] *
                         (winnersKeepStakes ? 1 + (seats - winners - 1) * part : seats * part);
            }
        }
    }
    return taken;
}

double takenByTopDice(const std::vector<Spread>& tops, std::size_t self) {
    const int seats = countOf(tops);
    double taken = 0;
    // `mark` is the average, rounded up: the least top die that shares.
    for (int mark = 0; mark <= dieFaces; ++mark) {
        const auto others = othersOf(tops, self, mark);
        for (int top = mark; top <= dieFaces; ++top) {
            for (int sum = 0; sum < countOf(others); ++sum) {
                for (int sharers = 0; (sum + top + seats - 1) / seats == mark && sharers < seats; ++sharers) {
                    taken += tops[self][top] * others[sum][sharers] * seats / (sharers + 1);
                }
            }
        }
    }
    return taken;
}

} // namespace

std::vector<double> expectedGains(const std::vector<Pool>& pools, const GamblingRules& rules) {
    std::vector<Spread> widths;
    std::vector<Spread> tops;
    for (const Pool& pool : pools) {
        widths.push_back(widthsOf(pool));
        tops.push_back(topsOf(pool));
    }
    std::vector<double> gains;
    for (std::size_t seat = 0; seat < pools.size(); ++seat) {
        gains.push_back(takenBySets(widths, seat, rules.winnersKeepStakes) + takenByTopDice(tops, seat) - 1);
    }
    return gains;
}

} // namespace hmr

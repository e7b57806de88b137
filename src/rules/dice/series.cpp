#include "rules/dice/series.h"

#include <algorithm>

namespace hmr {

namespace {

template <class Step>
constexpr auto tabulate(Step step) {
    std::array<double, mostDiceInRoll + 1> table{1};
    for (int n = 1; n <= mostDiceInRoll; ++n) {
        table[n] = step(table[n - 1], n);
    }
    return table;
}

constexpr auto inverseFactorial = tabulate([](double last, int n) { return last / n; });
constexpr auto toChance = tabulate([](double last, int n) { return last * n / dieFaces; });

} // namespace

Series Series::one() {
    Series series;
    series.ways_[0] = 1;
    return series;
}

void Series::addFace(const Series& before, int fewest, int most, int dice) {
    for (int used = 0; used <= dice; ++used) {
        if (before.ways_[used] == 0) {
            continue;
        }
        for (int count = std::max(fewest, 0); count <= std::min(most, dice - used); ++count) {
            ways_[used + count] += before.ways_[used] * inverseFactorial[count];
        }
    }
}

double Series::chanceWith(int dice) const {
    return ways_.at(dice) * toChance.at(dice);
}

} // namespace hmr

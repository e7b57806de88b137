#include "rules/gambling/pot.h"

#include "core/lookup.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <utility>

namespace hmr {

namespace {

/// Each takes in proportion to his weight, rounded down. Spare pence go one each by largest remainder, then
/// by the better hand, then by seat.
void divide(int pence, const std::vector<int>& weights, const std::vector<Hand>& hands, Sharing& sharing) {
    const int whole = std::accumulate(weights.begin(), weights.end(), 0);
    std::vector<int> takers;
    int spare = pence;
    for (int seat = 0; seat < countOf(weights); ++seat) {
        if (weights[seat] > 0) {
            const auto part = static_cast<int>(std::int64_t{pence} * weights[seat] / whole);
            sharing.payouts[seat].pence += part;
            sharing.sums[seat] += fmt::format("{} × {}/{}", textOf(Money{pence}), weights[seat], whole);
            spare -= part;
            takers.push_back(seat);
        }
    }
    std::ranges::stable_sort(takers, std::greater{}, [&](int seat) {
        return std::pair(std::int64_t{pence} * weights[seat] % whole,
                         hands[seat].set ? hands[seat].set->height : hands[seat].top);
    });
    for (int index = 0; index < spare; ++index) {
        ++sharing.payouts[takers.at(index)].pence;
        sharing.sums[takers[index]] += ", and a spare penny";
    }
}

} // namespace

Hand handOf(const Roll& roll) {
    const auto sets = roll.sets();
    return {.set = sets.empty() ? std::nullopt : std::optional(sets.front()),
            .top = roll.size() == 0 ? 0 : roll.faces().back()};
}

Result<Sharing> sharePot(Money stake, const std::vector<Hand>& hands, const GamblingRules& rules) {
    const int seats = countOf(hands);
    Sharing sharing{.pot = {stake.pence * seats},
                    .payouts = std::vector<Money>(seats),
                    .sums = std::vector<std::string>(seats)};
    const bool anySet = std::ranges::any_of(hands, [](const Hand& hand) { return hand.set.has_value(); });
    const int tops = std::accumulate(hands.begin(), hands.end(), 0,
                                     [](int sum, const Hand& hand) { return sum + hand.top; });

    std::int64_t left = sharing.pot.pence;
    std::vector<int> weights(seats);
    int widths = 0;
    for (int seat = 0; seat < seats; ++seat) {
        const Hand& hand = hands[seat];
        const int weight = anySet ? hand.set.value_or(Set{}).width : hand.top * seats >= tops ? 1 : 0;
        widths += weight;
        if (hand.share) {
            sharing.payouts[seat] = *hand.share;
            sharing.sums[seat] = "the GM’s ruling";
        } else if (weight == 0) {
            sharing.sums[seat] = anySet ? "no set" : "under the average";
        } else {
            weights[seat] = weight;
            if (rules.winnersKeepStakes && anySet) {
                sharing.payouts[seat] = stake;
                sharing.sums[seat] = "the stake back, and ";
            }
        }
        left -= sharing.payouts[seat].pence;
    }
    if (left < 0) {
        return Error{"", fmt::format("The pot holds only {}.", textOf(sharing.pot))};
    }
    if (left > 0 && std::ranges::count(weights, 0) == seats) {
        return Error{
            "",
            fmt::format("That leaves {} in the pot with nobody to take it. Give the rest to someone first.",
                        textOf(Money{static_cast<int>(left)}))};
    }
    divide(static_cast<int>(left), weights, hands, sharing);
    sharing.sum =
        anySet ? fmt::format("each takes by the width of his set, and the widths come to {}", widths)
               : fmt::format(
                     "nobody has a set, so it goes to each top die of {} or more, as the average is {:.3g}",
                     (tops + seats - 1) / seats, static_cast<double>(tops) / seats);
    return sharing;
}

} // namespace hmr

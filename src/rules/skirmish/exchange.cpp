#include "rules/skirmish/exchange.h"

#include "core/lookup.h"
#include "rules/combat/mobs.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr {

namespace {

void sortByHeight(std::vector<Set>& sets) {
    std::ranges::sort(sets, std::greater{}, [](Set set) { return std::pair(set.height, set.width); });
}

int heightOf(const std::optional<Set>& set) {
    return set ? set->height : 0;
}

/// The faster set lands first and costs the other a die, which ruins a pair. His does so only if it drops a
/// man.
void tradeBlows(Exchange& exchange, std::vector<Set> blows, int threat, bool costsDice) {
    std::ranges::sort(blows, std::greater{});
    std::optional<Set>& attack = exchange.hit;
    for (Set blow : blows) {
        const bool won = blow.height > heightOf(exchange.against);
        const bool pending = costsDice && attack && !exchange.beatenToIt;
        if (pending && *attack > blow) {
            exchange.beatenToIt = true;
            --blow.width;
        } else if (pending && blow > *attack && dropsMan(blow, threat) && --attack->width < 2) {
            attack.reset();
        }
        exchange.wins += won ? 1 : 0;
        exchange.drops += won && blow.width > 1 && dropsMan(blow, threat) ? 1 : 0;
    }
}

} // namespace

Exchange exchangeOf(const Roll& mine, int attacks, const Roll& theirs, int threat, const CombatRules& combat,
                    const SkirmishRules& rules) {
    Exchange exchange;
    std::vector<Set> defences = mobSets(theirs, combat);
    sortByHeight(defences);
    if (!defences.empty()) {
        exchange.against = defences.front();
        defences.erase(defences.begin());
    }

    std::vector<Set> sets = mine.sets();
    sortByHeight(sets);
    std::vector<Set> blows;
    for (const Set set : sets) {
        const bool ruined = !rules.enemyHitsOnlyOnWin && std::ranges::any_of(defences, [&](Set spare) {
            return spare.width >= set.width && spare.height >= set.height;
        });
        const bool wanted = countOf(blows) < attacks;
        exchange.setsRuined += ruined && wanted ? 1 : 0;
        if (wanted && !ruined) {
            blows.push_back(set);
        } else if (!exchange.spare || set > *exchange.spare) {
            exchange.spare = set;
        }
    }
    if (!blows.empty()) {
        exchange.used = blows.front();
    }

    const int lead = heightOf(exchange.used) - heightOf(exchange.against);
    exchange.contested = lead > 0 ? Contested::Win : lead < 0 ? Contested::Loss : Contested::Tie;
    if (!rules.enemyHitsOnlyOnWin || lead < 0) {
        exchange.hit = exchange.against;
    }
    tradeBlows(exchange, std::move(blows), threat, !rules.enemyHitsOnlyOnWin);
    return exchange;
}

int bestExchangeFace(const Roll& mine, int attacks, const Roll& theirs, int threat, const CombatRules& combat,
                     const SkirmishRules& rules) {
    std::array<int, dieFaces> faces{};
    std::iota(faces.rbegin(), faces.rend(), 1);
    return std::ranges::max(faces, {}, [&](int face) {
        const Exchange exchange = exchangeOf(mine.with(face), attacks, theirs, threat, combat, rules);
        return std::tuple(!exchange.hit, exchange.contested, exchange.drops, exchange.wins,
                          exchange.used.value_or(Set{}));
    });
}

} // namespace hmr

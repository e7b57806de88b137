#include "rules/skirmish/exchange.h"

#include "core/lookup.h"
#include "rules/combat/mobs.h"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr {

namespace {

int heightOf(const std::optional<Set>& set) {
    return set ? set->height : 0;
}

/// The faster set lands first and costs the other a die, which ruins a pair. His does so only if it drops a
/// man.
void tradeBlows(Exchange& exchange, Sets& blows, int threat, bool costsDice) {
    if (blows.size() > 1) {
        std::ranges::sort(blows, std::greater{});
    }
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
    const Sets enemy = mobSetsByHeight(theirs, combat);
    std::span<const Set> defences = enemy;
    if (!enemy.empty()) {
        exchange.against = enemy.front();
        defences = defences.subspan(1);
    }

    Sets blows;
    for (const Set set : mine.setsByHeight()) {
        const bool ruined = !rules.enemyHitsOnlyOnWin && std::ranges::any_of(defences, [&](Set spare) {
            return spare.width >= set.width && spare.height >= set.height;
        });
        const bool wanted = countOf(blows) < attacks;
        exchange.setsRuined += ruined && wanted ? 1 : 0;
        if (wanted && !ruined) {
            blows.add(set);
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
    tradeBlows(exchange, blows, threat, !rules.enemyHitsOnlyOnWin);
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

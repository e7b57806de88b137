#include "rules/combat/even_fight.h"

#include "core/lookup.h"
#include "rules/combat/muster.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr {

namespace {

/// A fight is even if neither side wins more than two in three.
constexpr double fairLead = 1.0 / 3;

} // namespace

void resizeEnemy(Roster& roster, Engagement& engagement, const CharacterRules& characters,
                 const CombatRules& rules, int men) {
    struct Share {
        Fighter fighter;
        int men = 0;
    };

    std::vector<Share> shares;
    const CombatView view{roster, engagement.fight, characters, rules, engagement.clock};
    for (const Fighter& fighter : view.fight.fighters) {
        if (fighter.camp == Camp::Theirs && view.standing(fighter)) {
            shares.push_back({fighter});
        }
    }
    // The men are shared out as seats are by Sainte-Laguë's method.
    for (int given = 0; given < men && !shares.empty(); ++given) {
        ++std::ranges::max_element(shares, {}, [](const Share& share) {
              return (share.fighter.mob ? share.fighter.mob->men : 1) / (share.men + 0.5);
          })->men;
    }
    Combat combat{{std::move(engagement.fight)}, {}, std::move(engagement.toDos)};
    std::vector<Fighter>& fighters = combat.fights.front().fighters;
    for (Share& share : shares) {
        const FighterId original = share.fighter.id;
        if (share.men == 0) {
            forgetFighter(combat, original);
        } else if (auto& mob = byId(fighters, original).mob) {
            mob->men = share.men;
            continue;
        }
        share.fighter.actions.clear();
        share.fighter.turn = {};
        for (int made = 1; made < share.men; ++made) {
            Character copy = roster.at(original);
            copy.id = share.fighter.id = FighterId::random();
            roster.put(std::move(copy));
            fighters.push_back(share.fighter);
        }
    }
    engagement.fight = std::move(combat.fights.front());
    engagement.toDos = std::move(combat.toDos);
}

void EvenFight::record(int enemies, const Forecast& forecast) {
    const Trial trial{enemies, forecast.share(forecast.wins - forecast.losses())};
    (trial.lead > 0 ? beaten_ : unbeaten_) = trial;
}

std::optional<int> EvenFight::next() const {
    const int low = beaten_ ? beaten_->enemies : 0;
    if (!unbeaten_) {
        return low < mostEnemies ? std::optional(std::min(low + low / 2 + 1, mostEnemies)) : std::nullopt;
    }
    return unbeaten_->enemies - low > 1 ? std::optional((low + unbeaten_->enemies + 1) / 2) : std::nullopt;
}

std::optional<int> EvenFight::enemies() const {
    if (!unbeaten_ || (!beaten_ && -unbeaten_->lead > fairLead)) {
        return std::nullopt;
    }
    return beaten_ && beaten_->lead < -unbeaten_->lead ? beaten_->enemies : unbeaten_->enemies;
}

std::string EvenFight::text() const {
    if (beaten_ && unbeaten_ && std::min(beaten_->lead, -unbeaten_->lead) > fairLead) {
        return fmt::format("The party would probably beat {} of these enemies, and lose to {}.",
                           beaten_->enemies, unbeaten_->enemies);
    }
    if (const auto even = enemies()) {
        return *even == 1 ? "One of these enemies makes an even fight."
                          : fmt::format("About {} of these enemies make an even fight.", *even);
    }
    return beaten_ ? fmt::format("The party would beat even {} of these enemies.", beaten_->enemies)
                   : "Even one of these enemies is too many.";
}

} // namespace hmr

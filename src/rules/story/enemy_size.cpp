#include "core/autopilot.h"
#include "rules/combat/fight_forecast.h"
#include "rules/combat/muster.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/forecast.h"
#include "rules/skirmish/terms.h"
#include "rules/story/maker.h"

#include <functional>
#include <map>
#include <tuple>
#include <utility>

namespace hmr {

namespace {

/// Returns the greatest size from `least` to `most` that leaves this percentage of wins and no more than this
/// percentage of the men dead, or else `least`, and the chance at that size.
std::pair<int, double> largestFair(int least, int most, int wins, int deaths,
                                   const std::function<Forecast(int)>& forecastAt) {
    std::map<int, Forecast> known;
    const auto at = [&](int size) -> const Forecast& {
        return known.contains(size) ? known.at(size) : known[size] = forecastAt(size);
    };
    while (least < most) {
        const int middle = (least + most + 1) / 2;
        const Forecast& forecast = at(middle);
        if (forecast.share(forecast.wins) * 100 >= wins &&
            forecast.share(forecast.deaths()) * 100 <= deaths * forecast.living()) {
            least = middle;
        } else {
            most = middle - 1;
        }
    }
    return {least, at(least).share(at(least).wins)};
}

} // namespace

Sized<FightId> prepareFight(Campaign& campaign, const Plot& plot, const std::string& name, CharacterId leader,
                            std::uint64_t seed) {
    constexpr int runs = 60;
    const Rulebook& rules = *campaign.rules;
    Sized<FightId> made{FightId::random(), rules.story.figures.usualEnemies};
    Ground ground{.features = byId(rules.combat.grounds, byId(rules.story.sites, plot.site).ground).features};
    // A ready ground is laid out for a party that attacks it from this many yards.
    constexpr int usualRange = 50;
    for (Feature& feature : ground.features) {
        for (Point& point : feature.points) {
            point.x = plot.held ? usualRange - point.x : point.x;
        }
    }
    Autopilot quiet(seed);
    const auto muster = [&](Combat& combat, int men) {
        const CombatDraft draft{campaign.roster, combat,       campaign.clock,
                                rules.character, rules.combat, quiet};
        combat = {.fights = {{.id = made.id, .name = name, .ground = ground}}, .current = made.id};
        join(draft, leader, Camp::Theirs);
        if (men > 0) {
            addMob(draft, byId(rules.character.templates, plot.enemy), men);
            draft.fight().fighters.back().mob->name = plot.enemyName;
        }
        return draft;
    };
    Combat combat;
    takeUpFight(muster(combat, 0), made.id);
    if (combat.fights.front().fighters.size() > 1) {
        std::tie(made.size, made.chance) =
            largestFair(0, rules.combat.mobs.mostDice, rules.story.figures.fightChance,
                        rules.story.figures.fightDeaths, [&](int men) {
                            const CombatDraft draft = muster(combat, men);
                            takeUpFight(draft, made.id);
                            return forecastOf(campaign.roster, engagementOf(draft.view(), {}),
                                              rules.character, rules.combat, runs, seed);
                        });
    }
    const Fight fight = muster(combat, made.size).fight();
    campaign.combat.edit([&](Combat& all) { all.fights.push_back(fight); });
    return made;
}

Sized<SkirmishId> prepareSkirmish(Campaign& campaign, const std::string& objective, std::uint64_t seed) {
    constexpr int runs = 200;
    const Rulebook& rules = *campaign.rules;
    Skirmish skirmish =
        newSkirmish(SkirmishId::random(), campaign.roster, rules.character, rules.combat, rules.skirmish);
    Sized<SkirmishId> made{skirmish.id, difficultyOf(skirmish.terms, rules.skirmish).total()};
    if (!skirmish.men.empty()) {
        std::tie(made.size, made.chance) = largestFair(
            rules.skirmish.leastDifficulty, rules.skirmish.mostDifficulty, rules.story.figures.skirmishChance,
            100, [&](int difficulty) {
                skirmish.terms.difficulty = difficulty;
                return forecastOf({campaign.roster, skirmish, rules.character, rules.combat, rules.skirmish},
                                  runs, seed);
            });
        skirmish.terms.difficulty = made.size;
    }
    skirmish.terms.objective = objective;
    campaign.skirmishes.edit(
        [&](Skirmishes& all) { all.all.push_back({.id = made.id, .terms = skirmish.terms}); });
    return made;
}

} // namespace hmr

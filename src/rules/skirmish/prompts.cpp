#include "rules/skirmish/prompts.h"

#include "core/text.h"
#include "rules/character/roll_preview.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/skirmish/orders.h"

#include <fmt/format.h>

#include <iterator>

namespace hmr {

namespace {

using Kind = Intent::Kind;

std::string attackText(const SkirmishView& view, const Skirmisher& man) {
    const WeaponInfo& weapon = byId(view.characters.weapons, man.weapon);
    const int attacks = man.intent.attacks;
    return weapon.name + (attacks > 1 ? fmt::format(" ×{}", attacks) : "") +
           (man.intent.recovers ? ", steadies" : "");
}

std::string stakesText(const SkirmishView& view, const Obstacle& obstacle) {
    if (!obstacle.whom) {
        return "The stakes are as agreed.";
    }
    return fmt::format("{}: success is {}, failure {}.", view.nameOf(*obstacle.whom),
                       obstacle.revives ? "to be brought round" : withSign(obstacle.gain) + "d next round",
                       obstacle.loss == 0 ? "nothing" : withSign(-obstacle.loss) + "d");
}

std::string purposeOf(const SkirmishView& view, const Skirmisher& man) {
    switch (man.intent.kind) {
    case Kind::Lead: return "Its width is next round’s order dice.";
    case Kind::Rally: return "Its width lifts the next roll towards 0.";
    case Kind::Cover: return "Success covers one fumbled order.";
    case Kind::Recover: return "Its width comes off the shaken dice.";
    case Kind::Cross: return "Success takes half of that enemy.";
    case Kind::Obstacle: return stakesText(view, *man.intent.obstacle);
    case Kind::Fight:
    case Kind::Wait: break;
    }
    return {};
}

void addOdds(RollPrompt& prompt, const SkirmishView& view, const Skirmisher& man, Duty duty) {
    const int difficulty = difficultyFor(view, man, duty);
    const Pool enemy = enemyPoolOf(view, man);
    if (duty == Duty::Finale) {
        prompt.odds = {
            {chanceOfVictory(view, prompt.pool), fmt::format("to win at Difficulty {}", difficulty)},
            {1 - chance(prompt.pool, 1), "for no set"}};
    } else if (duty == Duty::Act && man.intent.kind == Kind::Fight) {
        // A spare set is never higher than the attack, so it cannot turn a win into anything else.
        prompt.odds = {{oddsByHeightAlone(prompt.pool, enemy).win, "to win against " + textOf(enemy)}};
    } else {
        prompt.odds = {{chance(prompt.pool, difficulty),
                        difficulty > 1 ? fmt::format("at Difficulty {}", difficulty) : "for a set"}};
    }
    if (duty == Duty::Act && man.intent.kind != Kind::Fight && underAttack(view, man)) {
        prompt.odds.push_back(
            {chance(enemy, 1), fmt::format("that the enemy’s {} finds its mark", textOf(enemy))});
    }
}

} // namespace

std::string describe(const SkirmishView& view, const Skirmisher& man, Duty duty) {
    switch (duty) {
    case Duty::Obey: return fmt::format("Discipline, to obey for +{}d", man.orderDice);
    case Duty::Morale: return "Morale attack";
    case Duty::Finale: return "The finale";
    case Duty::Act: break;
    }
    const auto& obstacle = man.intent.obstacle;
    switch (man.intent.kind) {
    case Kind::Fight: return attackText(view, man);
    case Kind::Lead: return "Leads";
    case Kind::Rally: return "Rallies";
    case Kind::Cover: return "Sees to orders";
    case Kind::Recover: return "Steadies";
    case Kind::Wait: return "Stays out of it";
    case Kind::Cross: return "Crosses to " + (obstacle->whom ? view.nameOf(*obstacle->whom) : "a comrade");
    case Kind::Obstacle: break;
    }
    return textOr(obstacle->stakes, nameOf(obstacle->skill, view.characters));
}

RollPrompt promptOf(const SkirmishView& view, const Skirmisher& man, Duty duty, bool inWords) {
    RollPrompt prompt{.key = {man.id, "skirmish"}, .pool = poolOf(view, man, duty)};
    if (!inWords) {
        return prompt;
    }
    prompt.name = view.nameOf(man.id);
    prompt.what = describe(view, man, duty);
    addOdds(prompt, view, man, duty);
    if (duty == Duty::Morale) {
        prompt.risks.push_back(fmt::format("Its {} comes off the enemy’s {}d.",
                                           view.rules.moraleByWidth ? "width" : "height", man.enemyDice));
    } else if (const std::string purpose = duty == Duty::Act ? purposeOf(view, man) : ""; !purpose.empty()) {
        prompt.risks.push_back(purpose);
    }
    if (duty == Duty::Act && man.intent.kind == Intent::Kind::Fight) {
        std::ranges::move(limbWarnings(view.roster.at(man.id), view.characters),
                          std::back_inserter(prompt.risks));
    }
    if (const Skirmisher* sergeant = coverPending(view, man)) {
        prompt.risks.push_back(fmt::format("Rolling now gives up the cover that {} may yet give his fumble.",
                                           view.nameOf(sergeant->id)));
    }
    if (const auto cost = costOfFailure(view.roster, rollerOf(view, man, duty))) {
        prompt.risks.push_back(fmt::format("Failure {}.", *cost));
    }
    return prompt;
}

RollPrompt enemyPromptOf(const SkirmishView& view, const Skirmisher& man, bool inWords) {
    const bool finale = view.skirmish.stage > Skirmish::Stage::Rounds;
    RollPrompt prompt{.key = {man.id, "enemy"},
                      .pool = finale ? enemyFinalePool(view) : enemyPoolOf(view, man),
                      .byApp = true};
    if (inWords) {
        prompt.name = finale ? "The enemy’s commander" : "The enemy facing " + view.nameOf(man.id);
        prompt.what = finale ? "The finale" : view.enemyWeapon(man).name;
    }
    return prompt;
}

double chanceOfVictory(const SkirmishView& view, const Pool& pool) {
    return view.rules.opposedFinale ? oddsByHeightAlone(pool, enemyFinalePool(view), view.difficulty()).win
                                    : chance(pool, view.difficulty());
}

} // namespace hmr

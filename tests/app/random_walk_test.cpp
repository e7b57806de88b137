#include "app/walk.h"
#include "core/lookup.h"
#include "rules/campaign/calendar.h"
#include "rules/combat/cannon.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/round.h"
#include "rules/combat/to_dos.h"
#include "support/catch.h"
#include "support/table.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::app {

Command randomFightCommand(const Campaign& campaign, DiceSource& dice) {
    const auto rule = [](std::function<void(const CombatDraft&)> run) {
        return inCombat("fight", std::move(run));
    };
    const auto view = combatOf(campaign);
    if (!view) {
        return rule([id = FightId::random()](const CombatDraft& draft) { startFight(draft, id); });
    }
    const auto& fighters = view->fight.fighters;
    const int number = dice.below(8);
    if (fighters.size() < 2 || view->foesOf(fighters.front()).empty()) {
        return rule([&kind = dice.pick(rules().templates), number](const CombatDraft& draft) {
            (number % 2 == 0 ? addMob : addEnemies)(draft, kind, 1 + number % 4);
        });
    }
    const Fighter& fighter = dice.pick(fighters);
    const FighterId id = fighter.id;
    const FighterId other = dice.pick(fighters).id;
    const auto arm =
        view->armsOf(fighter).empty() ? std::nullopt : std::optional(dice.pick(view->armsOf(fighter)).id);
    const int pick = dice.below(60);
    if (pick < 12) {
        const Action action{static_cast<Action::Kind>(pick), other, arm, SkillRef{{"climb"}, {}}};
        return rule([=](const CombatDraft& draft) { declare(draft, id, action, number == 0); });
    }
    if (pick < 16 && !campaign.combat->toDos.empty()) {
        const ToDo& toDo = dice.pick(campaign.combat->toDos);
        const auto plan = planFor(toDo, campaign.roster, rules());
        return rule([=](const CombatDraft& draft) {
            plan ? rollToDo(draft, toDo.id, *plan) : harmForToDo(draft, toDo.id, {});
        });
    }
    switch (pick) {
    case 16:
        return rule(
            [=](const CombatDraft& draft) { toggleFlag(draft, id, static_cast<FighterFlag>(number % 4)); });
    case 17: return rule([=](const CombatDraft& draft) { setPosition(draft, id, number * 40); });
    case 18:
        return rule([=](const CombatDraft& draft) {
            fireCannon(draft, {static_cast<Shot>(number % 3), number % 3, {id}});
        });
    case 19: return rule([=](const CombatDraft& draft) { leave(draft, id); });
    case 20: return rule(number < 2 ? endFight : number < 5 ? skipNext : skipUntilLoaded);
    case 21: return number == 0 ? passInterval({7 * Moment::day, true}) : passInterval({number * 20});
    case 22:
        return rule(
            [=](const CombatDraft& draft) { enlist(draft, rules().templates.at(number), "Recruit"); });
    case 23:
        return rule([=](const CombatDraft& draft) {
            setEdge(draft, id, {.modifier = number - 3, .calledFace = number + 1, .fromBehind = number < 2});
        });
    case 24: return setHouseRules({number % 2 == 0, number % 3 == 0, number < 4, number > 2});
    case 27:
        return rule([&kind = dice.pick(rules().creatures)](const CombatDraft& draft) {
            addCreatures(draft, kind, 1);
        });
    case 25:
    case 26: return randomCommand(campaign, dice);
    default: break;
    }
    for (const Fighter& waiting : fighters) {
        if (view->fight.phase == Phase::Roll && awaited(*view, waiting)) {
            return rule([who = waiting.id](const CombatDraft& draft) { takeRoll(draft, who); });
        }
    }
    return proceedCommand(campaign);
}

namespace {

TEST_CASE("Random commands always save a file that opens, and undo and redo to the same bytes") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        walk(seed, 120, randomCommand);
    }
}

TEST_CASE(
    "A random fight keeps within its boxes, resumes the same from any phase, and undoes to the same bytes") {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        walk(seed, 200, randomFightCommand);
    }
}

} // namespace

} // namespace hmr::app

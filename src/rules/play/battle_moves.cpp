#include "core/text.h"
#include "rules/battle/fire.h"
#include "rules/battle/heroics.h"
#include "rules/battle/manoeuvre.h"
#include "rules/battle/morale.h"
#include "rules/battle/sequence.h"
#include "rules/commands/battles.h"
#include "rules/play/move_list.h"
#include "rules/skirmish/terms.h"
#include "rules/war/officers.h"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <string>

namespace hmr {

namespace {

constexpr std::array<std::optional<Host>, 3> eitherHostOrNeither{Host::French, Host::Allies, std::nullopt};

void addBattleTurn(const MoveList& list, const BattleView& view) {
    const Battle& battle = view.battle;
    for (const Episode& episode : battle.episodes) {
        if (const Skirmish* fought = outcomeOf(list.campaign(), episode)) {
            list.add({"battle.carry", episode.skirmish},
                     fmt::format("Carry the players’ {} to {}", lowered(nameOf(*fought->ending)),
                                 titleOf(view.unit(episode.unit))),
                     inCampaign("carry a skirmish to a battle", carryEpisode, battle.id, episode.skirmish))
                .due();
        }
    }
    for (const BattleTask& task : tasksOf(view)) {
        const Added move = list.add({"battle.task", task.kind, task.unit, task.other}, task.text,
                                    inBattle(battle.id, task.text, with<BattleDraft>(perform, task)))
                               .due()
                               .aside(task.chance ? percent(*task.chance) : "");
        if (task.kind == BattleTask::Kind::Cannonade) {
            move.rolls();
        }
    }
    list.add("battle.next_step", fmt::format("End step {}", battle.step),
             inBattle(battle.id, "end a step", with<BattleDraft>(nextStep)))
        .due();
    for (int step = 1; step <= countOf(battleSteps()); ++step) {
        if (step != battle.step) {
            list.add({"battle.go_to_step", step}, fmt::format("Go to step {}", step),
                     inBattle(battle.id, {}, with(goToStep, step)))
                .ruling(titleOf(battle));
        }
    }
}

void addHeroicEvents(const MoveList& list, const BattleView& view) {
    const std::vector<Heroic> heroics = heroicsOf(view);
    for (const Host host : allHosts) {
        const MoveList side =
            list.section(fmt::format("The {} have {}", nameOf(host),
                                     contains(view.battle.heroics, host) ? "had theirs" : "one attempt"));
        for (const Heroic& heroic : heroics) {
            if (view.hostOf(view.unit(heroic.unit)) == host) {
                side.add({"battle.heroic", heroic.kind, heroic.unit, heroic.foe}, heroic.text,
                         inBattle(view.battle.id, "a Heroic Event", with<BattleDraft>(attempt, heroic)))
                    .aside(percent(heroic.chance));
            }
        }
    }
}

void addBattleResult(const MoveList& list, const Battle& battle) {
    for (const Objective& objective : battle.objectives) {
        const MoveList holders = list.submenu("Who holds " + objective.name);
        for (const auto host : eitherHostOrNeither) {
            holders
                .add({"battle.hold", objective.id, host}, std::string(host ? nameOf(*host) : "Neither"),
                     inBattle(battle.id, {},
                              [host, id = objective.id](const BattleDraft& draft) {
                                  byId(draft.battle.objectives, id).heldBy = host;
                              }))
                .ticked(host == objective.heldBy)
                .ruling(textOr(objective.name, "An objective"),
                        host ? fmt::format("held by the {}", nameOf(*host)) : "held by neither side");
        }
    }
    if (battle.over) {
        list.add("battle.reopen", "Fight on after all",
                 inBattle(battle.id, {}, [](const BattleDraft& draft) { draft.battle.over = false; }))
            .ruling(titleOf(battle));
        addAfterBattle(list, battle);
        return;
    }
    const MoveList endings = list.section("End it, and write it in the journal");
    for (const auto victor : eitherHostOrNeither) {
        endings.add({"battle.end", victor},
                    victor ? fmt::format("A victory for the {}", nameOf(*victor)) : "A draw",
                    inCampaign("end a battle", finishBattle, battle.id, victor));
    }
}

void addUnitOrders(const MoveList& list, const BattleView& view, const Unit& unit) {
    const BattleId battle = view.battle.id;
    const UnitId id = unit.id;
    const auto order = [&](const MoveList& place, const char* name, const std::string& label,
                           void (*rule)(const BattleDraft&, UnitId)) {
        return place.add(name, label,
                         inBattle(battle, titleOf(unit) + ": " + lowered(label), with(rule, id)));
    };
    const MoveList orders = list.named("battle.orders");
    if (!isBattery(unit)) {
        order(orders, "battle.charge", "Charge", declareCharge);
    }
    if (isInfantry(unit)) {
        order(orders, "battle.volley", "Fire a volley", fireVolley);
    }
    if (isBattery(unit) || unit.servesGuns) {
        order(orders, "battle.guns", "Fire the guns", fireGuns);
    }
    order(orders, "battle.rough_ground", "Cross rough ground", crossRoughGround);
    orders.add("battle.episode", "Play its fight as a skirmish",
               inCampaign("open a skirmish in a battle", openEpisode, battle, id));
    const MoveList rulings = orders.section("By the GM’s ruling");
    order(rulings, "battle.test", "Test its morale", testForLosses);
    order(rulings, "battle.disengage", "Call off its charge or melee",
          [](const BattleDraft& draft, UnitId who) { disengage(draft.battle, who); })
        .ruling(titleOf(unit));

    const MoveList formations = list.named("battle.formations");
    for (const Order each : ordersFor(unit.kind)) {
        formations
            .add({"battle.form", each}, view.orderName(unit, each),
                 inBattle(battle, "change formation", with(changeOrder, id, each)))
            .ticked(each == unit.order);
    }
    if (isInfantry(unit)) {
        order(formations, "battle.mixte", "Ordre mixte, in the centre", formMixte);
    }
    constexpr int mostInches = 99;
    list.add("battle.move", "Move it…",
             [=](const Arguments& given) {
                 return inBattle(battle, "move a unit", with<BattleDraft>(moveUnit, id, given.get<int>()));
             })
        .asking({{"Inches moved this turn", unit.moved, 0, mostInches}});
}

/// Adds the marks for what only the table shows.
void addUnitMarks(const MoveList& list, const BattleView& view, const Unit& unit) {
    const auto mark = [&](const char* state, bool Unit::* flag, const std::string& label) {
        const bool on = !(unit.*flag);
        list.add({"battle.mark", state}, label,
                 inBattle(view.battle.id, "mark a unit",
                          [flag, on, id = unit.id](const BattleDraft& draft) {
                              Unit& marked = draft.unit(id);
                              marked.*flag = on;
                              // A unit that has its general with it cannot be out of his command.
                              if (marked.outOfCommand && marked.withGeneral) {
                                  (flag == &Unit::withGeneral ? marked.outOfCommand : marked.withGeneral) =
                                      false;
                              }
                          }))
            .ticked(!on)
            .ruling(titleOf(unit), fmt::format("{}{}", on ? "" : "no longer ", state));
    };
    mark("in cover", &Unit::inCover, "In cover");
    mark("flanked", &Unit::flanked, "Flanked");
    mark("out of command", &Unit::outOfCommand,
         fmt::format("Out of command: over {}″ from its general",
                     byId(view.battle.brigades, unit.brigade).range));
    mark("with its general", &Unit::withGeneral, "Its general is with it");
    if (isBattery(unit)) {
        mark("unsupported", &Unit::unsupported,
             fmt::format("Unsupported: no formed friends within {}″", view.rules.figures.supportInches));
    }
}

Command markHits(BattleId battle, UnitId id, int hits) {
    return inBattle(battle, "mark hits", [=](const BattleDraft& draft) {
        draft.say("battle.marked", {id}, {.numbers = {{"hits", hits}}, .origin = Origin::Gm});
        draft.hit(id, hits - draft.unit(id).hits);
    });
}

} // namespace

void battleMoves(const MovesWanted& wanted) {
    for (const Battle& battle : *wanted.campaign.battles) {
        const BattleView view{battle, wanted.campaign.rules->battle};
        if (const auto list = wanted.about(battle.id); list && !battle.units.empty()) {
            if (!battle.over) {
                addBattleTurn(*list, view);
            }
            addBattleResult(list->named("battle.result"), battle);
        }
        if (const auto list = wanted.about(battle.id, "heroics"); list && !battle.over) {
            addHeroicEvents(*list, view);
        }
        for (const Unit& unit : battle.units) {
            const auto list = wanted.about(battle.id, unit.id);
            if (!list) {
                continue;
            }
            if (view.onTable(unit)) {
                addUnitOrders(*list, view, unit);
                addUnitMarks(*list, view, unit);
            }
            list->add("battle.hits", "Mark its hits…",
                      [in = battle.id, id = unit.id](const Arguments& given) {
                          return markHits(in, id, given.get<int>());
                      })
                .asking({{"Hits", unit.hits, 0, unit.figures}});
        }
    }
}

} // namespace hmr

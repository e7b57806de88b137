#include "rules/battle/sequence.h"

#include "rules/battle/fire.h"
#include "rules/battle/manoeuvre.h"
#include "rules/battle/melee.h"
#include "rules/battle/morale.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

void addUnitTasks(std::vector<BattleTask>& tasks, const BattleView& view, const Unit& unit) {
    const BattleStep& step = stepOf(view.battle);
    const auto add = [&](BattleTask::Kind kind, std::string_view text, std::optional<double> chance = {}) {
        tasks.push_back({kind, unit.id, {}, fmt::format("{} {}", titleOf(unit), text), chance});
    };
    const bool free = !unit.acted && !view.engaged(unit.id);
    const PowerInfo& power = view.powerOf(unit);
    if (step.kind == StepKind::Artillery && free &&
        (unit.order == Order::Unlimbered || unit.servesGuns || (unit.kind == UnitKind::HorseBattery))) {
        add(BattleTask::Kind::Cannonade,
            unit.order == Order::Limbered ? "may unlimber and fire" : "may fire");
    } else if (step.kind == StepKind::Move && free && isInfantry(unit) && view.hostOf(unit) != step.mover) {
        add(BattleTask::Kind::Volley, "may shoot");
    } else if (step.kind == StepKind::Move && free && isInfantry(unit) && unit.order == Order::Column &&
               power.dropsIntoLine > 0) {
        add(BattleTask::Kind::Unbidden, "may form line unbidden");
    } else if (step.kind == StepKind::Recall && unit.away && !unit.acted) {
        add(BattleTask::Kind::Recall, "recalls", chanceOfAtLeast({}, power.recall));
    }
    // Losses are tested once the firing or the fighting is over.
    if (!unit.tests.empty() && step.kind != StepKind::Artillery && step.kind != StepKind::Move &&
        step.kind != StepKind::Melee) {
        add(BattleTask::Kind::Test, "tests " + reasonFor(unit.tests.front()), chanceOfPassing(view, unit));
    }
}

void addClashTask(std::vector<BattleTask>& tasks, const BattleView& view, const Clash& clash) {
    const StepKind now = stepOf(view.battle).kind;
    const Unit& attacker = view.unit(clash.attacker);
    const Unit& defender = view.unit(clash.defender);
    const auto test = [&](BattleTask::Kind kind, const Unit& unit, std::string_view text) {
        if (std::ranges::none_of(
                tasks, [&](const BattleTask& task) { return task.kind == kind && task.unit == unit.id; })) {
            tasks.push_back(
                {kind, unit.id, {}, fmt::format("{} {}", titleOf(unit), text), chanceOfPassing(view, unit)});
        }
    };
    if (clash.stage == Clash::Stage::Closing && now >= StepKind::ShootingTests) {
        test(BattleTask::Kind::Close, attacker, "tests to close");
    } else if (clash.stage == Clash::Stage::Standing && now >= StepKind::Stand) {
        test(BattleTask::Kind::Stand, defender, "tests to stand");
    } else if (clash.stage == Clash::Stage::Melee && now == StepKind::Melee) {
        tasks.push_back({BattleTask::Kind::Melee, attacker.id, defender.id,
                         fmt::format("{} against {}", titleOf(attacker), titleOf(defender))});
    }
}

void beginTurn(const BattleDraft& draft) {
    constexpr int lastTurn = 999;
    draft.battle.turn = std::min(lastTurn, draft.battle.turn + 1);
    for (Unit& unit : draft.battle.units) {
        unit.moved = unit.halves = unit.fortune = 0;
        unit.acted = false;
        unit.actedIn.clear();
    }
    for (Clash& clash : draft.battle.clashes) {
        clash.foughtIn = 0;
    }
    draft.say("battle.turn", {},
              {.numbers = {{"turn", draft.battle.turn}},
               .words = {{"battle", titleOf(draft.battle)}},
               .origin = Origin::LeBaton});
}

void enterStep(Battle& battle, int step) {
    for (Unit& unit : battle.units) {
        if (unit.acted) {
            unit.actedIn.push_back(battle.step);
        }
        unit.acted = std::erase(unit.actedIn, step) > 0;
    }
    battle.step = step;
    for (Clash& clash : battle.clashes) {
        if (clash.stage >= Clash::Stage::Melee && stepOf(battle).kind == StepKind::Melee) {
            clash.stage = clash.foughtIn < step ? Clash::Stage::Melee : Clash::Stage::Fought;
        }
    }
}

void addStillDue(Objections& objections, const BattleView& view) {
    for (const BattleTask& task : tasksOf(view)) {
        if (const std::string text = fmt::format("Still due: {}.", task.text);
            task.required() && !contains(objections, text)) {
            objections.push_back(text);
        }
    }
}

} // namespace

const std::array<BattleStep, 13>& battleSteps() {
    static const std::array<BattleStep, 13> steps{
        {{StepKind::Artillery, {}, "Both adjust and fire artillery"},
         {StepKind::ArtilleryTests, {}, "Both test for artillery losses"},
         {StepKind::Move, Host::French, "French move, Allies shoot"},
         {StepKind::ShootingTests, Host::French, "French test for losses, and to close"},
         {StepKind::Stand, Host::French, "Allies test to stand"},
         {StepKind::Melee, Host::French, "Melee"},
         {StepKind::MeleeTests, Host::French, "Melee losers test"},
         {StepKind::Move, Host::Allies, "Allies move, French shoot"},
         {StepKind::ShootingTests, Host::Allies, "Allies test for losses, and to close"},
         {StepKind::Stand, Host::Allies, "French test to stand"},
         {StepKind::Melee, Host::Allies, "Melee"},
         {StepKind::MeleeTests, Host::Allies, "Melee losers test"},
         {StepKind::Recall, {}, "Both recall cavalry"}}};
    return steps;
}

const BattleStep& stepOf(const Battle& battle) {
    return battleSteps().at(battle.step - 1);
}

std::vector<BattleTask> tasksOf(const BattleView& view) {
    std::vector<BattleTask> tasks;
    for (const Host host : allHosts) {
        for (const Unit* unit : view.unitsOf(host)) {
            addUnitTasks(tasks, view, *unit);
        }
    }
    for (const Clash& clash : view.battle.clashes) {
        addClashTask(tasks, view, clash);
    }
    return tasks;
}

std::vector<std::string> remindersOf(const BattleView& view) {
    std::vector<std::string> lines;
    const BattleStep& step = stepOf(view.battle);
    for (const BattleBrigade& brigade : view.battle.brigades) {
        addIf(lines,
              step.kind == StepKind::Move && step.mover == brigade.host &&
                  brigade.arrives == view.battle.turn && brigade.arrives > 1,
              titleOf(brigade) + " arrives.");
    }
    for (const Host host : allHosts) {
        addIf(lines, view.broken(host),
              fmt::format("The {} have lost {}% of their units, and break.", nameOf(host),
                          view.lossesOf(host)));
    }
    return lines;
}

void perform(const BattleDraft& draft, const BattleTask& task) {
    switch (task.kind) {
    case BattleTask::Kind::Cannonade: return fireGuns(draft, task.unit);
    case BattleTask::Kind::Volley: return fireVolley(draft, task.unit);
    case BattleTask::Kind::Unbidden: return formLineUnbidden(draft, task.unit);
    case BattleTask::Kind::Test: return testForLosses(draft, task.unit);
    case BattleTask::Kind::Close: return testToClose(draft, task.unit);
    case BattleTask::Kind::Stand: return testToStand(draft, task.unit);
    case BattleTask::Kind::Melee: return fightMelee(draft, task.unit, task.other.value_or(UnitId{}));
    case BattleTask::Kind::Recall: return recall(draft, task.unit);
    }
}

void goToStep(const BattleDraft& draft, int step) {
    Objections objections;
    while (draft.battle.step < step) {
        addStillDue(objections, draft.view());
        enterStep(draft.battle, draft.battle.step + 1);
    }
    confirmOverride(draft.context, objections);
    enterStep(draft.battle, step);
}

void nextStep(const BattleDraft& draft) {
    Objections objections;
    addStillDue(objections, draft.view());
    confirmOverride(draft.context, objections);
    for (const BattleTask& waived : tasksOf(draft.view())) {
        if (waived.kind == BattleTask::Kind::Test) {
            draft.unit(waived.unit).tests.clear();
        } else if (waived.kind == BattleTask::Kind::Close) {
            closeIn(draft, waived.unit);
        } else if (waived.kind == BattleTask::Kind::Stand) {
            standFirm(draft, waived.unit);
        }
    }
    do {
        if (draft.battle.step == countOf(battleSteps())) {
            beginTurn(draft);
        }
        enterStep(draft.battle, draft.battle.step % countOf(battleSteps()) + 1);
    } while (stepOf(draft.battle).kind != StepKind::Move && tasksOf(draft.view()).empty());
}

Objections objectionsToActing(const BattleView& view, const Unit& unit, StepKind kind, bool moving) {
    Objections objections;
    const BattleStep& step = stepOf(view.battle);
    addIf(objections, view.battle.over, "The battle is over.");
    addIf(objections, !view.onTable(unit),
          titleOf(unit) + (isLost(unit) ? " is lost." : " has not arrived."));
    addIf(objections, step.kind != kind || (step.mover && (step.mover == view.hostOf(unit)) != moving),
          fmt::format("This is step {}: {}.", view.battle.step, step.text));
    addIf(objections, view.engaged(unit.id), titleOf(unit) + " is in a melee.");
    return objections;
}

} // namespace hmr

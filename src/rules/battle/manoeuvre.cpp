#include "rules/battle/manoeuvre.h"

#include "core/text.h"
#include "rules/battle/sequence.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>
#include <vector>

namespace hmr {

namespace {

Term baseMove(const BattleView& view, const Unit& unit, bool charging) {
    const BattleFigures& figures = view.rules.figures;
    if (isCavalry(unit)) {
        return {charging ? "cavalry’s charge" : "cavalry’s move",
                (unit.kind == UnitKind::LightCavalry ? figures.lightCavalry : figures.heavyCavalry)
                    .at(charging ? 1 : 0),
                Origin::Ours};
    }
    if (isBattery(unit)) {
        return {"guns’ move",
                figures.gunMoves.at(unit.order == Order::Unlimbered       ? 2
                                    : unit.kind == UnitKind::HorseBattery ? 1
                                                                          : 0),
                Origin::Ours};
    }
    if (unit.mixte) {
        return {"ordre mixte", figures.mixteMove, Origin::Ours};
    }
    return {"infantry’s move",
            unit.order == Order::Square ? figures.squareMove.at(static_cast<std::size_t>(view.hostOf(unit)))
            : unit.order == Order::Line ? figures.lineMove
                                        : figures.columnMove,
            Origin::LeBaton};
}

/// Before anything has happened the players are still setting up, and formations cost nothing.
bool deploying(const BattleView& view, const Unit& unit) {
    return (view.battle.turn == 1 && view.battle.step == 1 && !unit.acted) ||
           (!isLost(unit) && !view.onTable(unit));
}

Objections objectionsToManoeuvre(const BattleView& view, const Unit& unit) {
    Objections objections = objectionsToActing(view, unit, StepKind::Move, true);
    addIf(objections, view.charging(unit.id), titleOf(unit) + " has declared a charge.");
    addIf(objections, unit.away, "It has not recalled from its last charge.");
    return objections;
}

void spendHalf(const BattleDraft& draft, UnitId id, Objections objections) {
    constexpr int mostHalves = 99;
    Unit& unit = draft.unit(id);
    if (!deploying(draft.view(), unit)) {
        std::ranges::copy(objectionsToManoeuvre(draft.view(), unit), std::back_inserter(objections));
        unit.halves = std::min(mostHalves, unit.halves + 1);
        addIf(objections, unit.halves > 2 || unit.moved > moveOf(draft.view(), unit).total(),
              titleOf(unit) + " has not half a move left.");
    }
    confirmOverride(draft.context, objections);
}

} // namespace

Explained moveOf(const BattleView& view, const Unit& unit, bool charging) {
    Explained move{{baseMove(view, unit, charging)}};
    move.add("half moves spent", -move.total() * std::min(2, unit.halves) / 2, Origin::Ours);
    return move;
}

void moveUnit(const BattleDraft& draft, UnitId id, int inches) {
    const Unit& unit = draft.unit(id);
    Objections objections = inches > unit.moved ? objectionsToManoeuvre(draft.view(), unit) : Objections{};
    if (const Explained move = moveOf(draft.view(), unit); inches > move.total()) {
        objections.push_back(fmt::format("{} can move {}″: {}.", titleOf(unit), move.total(), move.sum()));
    }
    confirmOverride(draft.context, objections);
    for (Unit& each : draft.battle.units) {
        if (each.id == id || (unit.mixte && each.mixte == unit.mixte)) {
            each.moved = inches;
            each.tookGuns = each.tookGuns && inches == 0;
            each.servesGuns = each.servesGuns && inches == 0;
        }
    }
}

void changeOrder(const BattleDraft& draft, UnitId id, Order order) {
    Unit& unit = draft.unit(id);
    if (unit.order == order && !unit.mixte) {
        return;
    }
    Objections objections;
    addIf(objections, order == Order::Skirmish && (!unit.maySkirmish || unit.lesser),
          unit.lesser ? titleOf(unit) + " is too little trained to skirmish."
                      : possessive(titleOf(unit)) + " card does not let it skirmish.");
    const bool unlimbering = unit.kind == UnitKind::HorseBattery && order == Order::Unlimbered &&
                             stepOf(draft.battle).kind == StepKind::Artillery;
    if (!isCavalry(unit) && !unlimbering) {
        spendHalf(draft, id, objections);
    } else if (isCavalry(unit) && !deploying(draft.view(), unit)) {
        confirmOverride(draft.context, objectionsToManoeuvre(draft.view(), unit));
    }
    leaveMixte(draft.battle, id);
    unit.order = order;
    draft.say(
        "battle.forms", {id},
        {.words = {{"order", lowered(draft.view().orderName(unit, order))}}, .origin = Origin::LeBaton});
}

void crossRoughGround(const BattleDraft& draft, UnitId id) {
    spendHalf(draft, id, {});
}

void formMixte(const BattleDraft& draft, UnitId centre) {
    const BattleView view = draft.view();
    std::vector<const Unit*> others = view.unitsOf(view.hostOf(view.unit(centre)));
    std::erase_if(others, [&](const Unit* unit) { return unit->id == centre || !isInfantry(*unit); });
    std::vector<UnitId> three{centre};
    for (const char* wing : {"On its left, in column", "On its right, in column"}) {
        const Unit* unit = askWhich(draft.context, {std::nullopt, wing}, wing, "Leave it", others,
                                    [](const Unit& each) { return titleOf(each); });
        if (unit == nullptr) {
            throw Refusal("Ordre mixte takes three battalions.");
        }
        three.push_back(unit->id);
        std::erase(others, unit);
    }
    for (const UnitId id : three) {
        Unit& unit = draft.unit(id);
        const bool allowed = isInfantry(unit) && view.powerOf(unit).ordreMixte && unit.mayMix && !unit.lesser;
        spendHalf(draft, id,
                  allowed ? Objections{}
                          : Objections{fmt::format("Ordre mixte is for French or well-trained Prussian "
                                                   "battalions whose card allows it, and {} is not one.",
                                                   titleOf(unit))});
        leaveMixte(draft.battle, id);
    }
    for (const UnitId id : three) {
        draft.unit(id).mixte = centre;
        draft.unit(id).order = !isInfantry(draft.unit(id)) ? draft.unit(id).order
                               : id == centre              ? Order::Line
                                                           : Order::Column;
    }
    draft.say("battle.mixte", {three[0], three[1], three[2]});
}

void formLineUnbidden(const BattleDraft& draft, UnitId id) {
    Unit& unit = draft.unit(id);
    unit.acted = true;
    if (askGm(draft.context, {std::nullopt, "near"},
              fmt::format("{} is within {}″ of the enemy", titleOf(unit), draft.rules.figures.unbiddenInches),
              {"No", "Yes"}) == 1) {
        return;
    }
    ThrowPrompt prompt = draft.throwOf(id, "staying in column");
    prompt.needs =
        because("its officers prefer line", draft.view().powerOf(unit).dropsIntoLine + 1, Origin::Ours);
    if (!throwAgainst(draft.context, prompt) && isInfantry(unit)) {
        unit.order = Order::Line;
        leaveMixte(draft.battle, id);
        draft.say("battle.unbidden", {id});
    }
}

Objections objectionsToCharging(const BattleView& view, const Unit& unit) {
    Objections objections = objectionsToManoeuvre(view, unit);
    addIf(objections, unit.outOfCommand, "A unit that is out of command may not charge.");
    return objections;
}

void declareCharge(const BattleDraft& draft, UnitId id) {
    const BattleView view = draft.view();
    const Unit& unit = draft.unit(id);
    confirmOverride(draft.context, objectionsToCharging(view, unit));
    std::erase_if(draft.battle.clashes, [&](const Clash& clash) { return clash.attacker == id; });
    std::vector<const Unit*> enemies = view.unitsOf(enemyOf(view.hostOf(unit)));
    const auto ask = [&](const std::string& question, const std::string& none) {
        return draft.askTarget(fmt::format("target {}", enemies.size()), question, none, enemies);
    };
    const int reach = std::max(0, moveOf(view, unit, true).total() - unit.moved);
    for (const Unit* target = ask(titleOf(unit) + " charges", "Nobody"); target != nullptr;
         target = isCavalry(unit) ? ask("They ride the whole distance, and also meet", "No more") : nullptr) {
        if (isInfantry(unit) && isCavalry(*target)) {
            confirmOverride(draft.context, {"Infantry charge cavalry only as a Heroic Event."});
        }
        const double gap = askInches(draft.context, {std::nullopt, "gap" + toHex(target->id.bits)},
                                     "The distance to " + titleOf(*target), {{reach, "its full reach"}});
        if (gap > reach) {
            confirmOverride(draft.context, {fmt::format("{} can reach {}″, and the distance is {}″.",
                                                        titleOf(unit), reach, gap)});
        }
        draft.battle.clashes.push_back(
            {.attacker = id, .defender = target->id, .gap = static_cast<int>(std::lround(gap * 10))});
        draft.say(isCavalry(unit) ? "battle.rides" : "battle.charges", {id, target->id});
        std::erase(enemies, target);
    }
}

void recall(const BattleDraft& draft, UnitId id) {
    Unit& unit = draft.unit(id);
    unit.acted = true;
    disengage(draft.battle, id);
    ThrowPrompt prompt = draft.throwOf(id, "recall");
    prompt.needs = because("hard to recall", draft.view().powerOf(unit).recall, Origin::Ours);
    prompt.risk = "If they fail they ride on, and try again next turn.";
    if (prompt.needs.total() <= 1 || throwAgainst(draft.context, prompt)) {
        unit.away = false;
        return draft.say("battle.recalled", {id});
    }
    prompt = draft.throwOf(id, "inches of pursuit");
    prompt.dice.dice = draft.rules.figures.pursuitDice;
    draft.say("battle.pursues", {id},
              {.numbers = {{"inches", throwFor(draft.context, prompt)}}, .origin = Origin::Ours});
}

} // namespace hmr

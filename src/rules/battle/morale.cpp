#include "rules/battle/morale.h"

#include "core/text.h"

#include <fmt/format.h>

#include <array>
#include <cstddef>
#include <utility>
#include <vector>

namespace hmr {

namespace {

std::string fallingBack(int inches, int hits) {
    return fmt::format("falls back {}″{}", inches, hits == 0 ? "" : " with " + counted(hits, "hit", "hits"));
}

/// Tests the unit's morale, and returns whether it passed. A unit that fails falls back.
bool holds(const BattleDraft& draft, UnitId id, const std::string& why, int inches, int hits) {
    if (passesMorale(draft, id, why, fmt::format("If it fails, it {}.", fallingBack(inches, hits)))) {
        return true;
    }
    draft.say("battle.falls_back", {id},
              {.words = {{"how", fallingBack(inches, hits)}}, .origin = Origin::Ours});
    disengage(draft.battle, id);
    leaveMixte(draft.battle, id);
    draft.unit(id).servesGuns = draft.unit(id).tookGuns = false;
    draft.hit(id, hits);
    return false;
}

} // namespace

Explained moraleOf(const BattleView& view, const Unit& unit) {
    const BattleFigures& figures = view.rules.figures;
    Explained needs = because("morale as " + lowered(nameOf(unit.mettle)),
                              figures.morale.at(static_cast<std::size_t>(unit.mettle)), Origin::Ours);
    needs.add("half hits", 2 * unit.hits >= unit.figures ? figures.moralePenalties.at(0) : 0, Origin::Ours);
    needs.add("flanked", unit.flanked ? figures.moralePenalties.at(1) : 0, Origin::Ours);
    needs.add("out of command", unit.outOfCommand ? figures.moralePenalties.at(2) : 0, Origin::Ours);
    needs.add("its general", unit.withGeneral ? -figures.generalMorale : 0, Origin::Ours);
    needs.add("its nation’s infantry", isInfantry(unit) ? -view.powerOf(unit).infantryMorale : 0,
              Origin::Ours);
    needs.add("the players’ skirmish", -unit.fortune, Origin::Ours);
    return withNaturals(std::move(needs));
}

double chanceOfPassing(const BattleView& view, const Unit& unit) {
    return chanceOfAtLeast({}, moraleOf(view, unit).total());
}

std::string reasonFor(Trial trial) {
    return std::array{"for artillery losses", "for shooting losses", "for losing a melee"}.at(
        static_cast<std::size_t>(trial));
}

bool passesMorale(const BattleDraft& draft, UnitId id, const std::string& why, const std::string& risk) {
    ThrowPrompt prompt = draft.throwOf(id, "morale " + why);
    prompt.needs = moraleOf(draft.view(), draft.unit(id));
    prompt.risk = risk;
    return throwAgainst(draft.context, prompt);
}

void testForLosses(const BattleDraft& draft, UnitId id) {
    const BattleFigures& figures = draft.rules.figures;
    std::vector<Trial>& tests = draft.unit(id).tests;
    const Trial trial = tests.empty() ? Trial::Musketry : tests.front();
    std::erase(tests, trial);
    const bool beaten = trial == Trial::Beaten;
    holds(draft, id, reasonFor(trial), beaten ? figures.failingBeaten.at(0) : figures.shotBack,
          beaten ? figures.failingBeaten.at(1) : 0);
}

void closeIn(const BattleDraft& draft, UnitId id) {
    Unit& attacker = draft.unit(id);
    attacker.away = attacker.away || isCavalry(attacker);
    for (Clash& clash : draft.battle.clashes) {
        if (clash.attacker == id && clash.stage == Clash::Stage::Closing) {
            // Where no dice decide the melee, there is nothing to stand for.
            const Unit& defender = draft.unit(clash.defender);
            const bool foregone = (isCavalry(attacker) && isInfantry(defender)) ||
                                  (isBattery(defender) && defender.unsupported);
            clash.stage = foregone ? Clash::Stage::Melee : Clash::Stage::Standing;
        }
    }
}

void standFirm(const BattleDraft& draft, UnitId id) {
    for (Clash& clash : draft.battle.clashes) {
        clash.stage =
            clash.defender == id && clash.stage == Clash::Stage::Standing ? Clash::Stage::Melee : clash.stage;
    }
}

void testToClose(const BattleDraft& draft, UnitId id) {
    Unit& unit = draft.unit(id);
    const bool deploys =
        isInfantry(unit) && unit.order == Order::Column && draft.view().powerOf(unit).lineOnFailure;
    const std::string halting =
        fmt::format("halts {}″ short{}", draft.rules.figures.haltAt, deploys ? ", and forms line" : "");
    if (passesMorale(draft, id, "to close", fmt::format("If it fails, it {}.", halting))) {
        return closeIn(draft, id);
    }
    draft.say("battle.falls_back", {id}, {.words = {{"how", halting}}, .origin = Origin::Ours});
    std::erase_if(draft.battle.clashes, [&](const Clash& clash) {
        return clash.attacker == id && clash.stage == Clash::Stage::Closing;
    });
    if (deploys) {
        unit.order = Order::Line;
        leaveMixte(draft.battle, id);
    }
}

void testToStand(const BattleDraft& draft, UnitId id) {
    const std::vector<int>& failing = draft.rules.figures.failingToStand;
    if (holds(draft, id, "to stand", failing.at(0), failing.at(1))) {
        standFirm(draft, id);
    }
}

} // namespace hmr

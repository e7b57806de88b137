#include "rules/battle/heroics.h"

#include "rules/battle/fire.h"
#include "rules/battle/manoeuvre.h"
#include "rules/battle/melee.h"
#include "rules/battle/morale.h"
#include "rules/battle/sequence.h"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace hmr {

namespace {

/// Returns the score that the guns need: their start plus the dice must exceed the charger's move.
Explained needsToOutrun(const BattleView& view, const Clash& clash) {
    const Unit& charger = view.unit(clash.attacker);
    Explained needs =
        because("beyond the charge", std::max(0, moveOf(view, charger, true).total() - charger.moved) + 1,
                Origin::Ours);
    needs.add("their start", -(clash.gap + 9) / 10, Origin::Ours);
    return needs;
}

void retire(const BattleDraft& draft, const Heroic& heroic) {
    ThrowPrompt prompt = draft.throwOf(heroic.unit, "outrunning the charge");
    prompt.dice.dice = draft.rules.figures.retireDice;
    prompt.needs = needsToOutrun(draft.view(), clashOf(draft, heroic.foe, heroic.unit));
    const int inches = throwAt(draft.context, prompt);
    draft.unit(heroic.unit).order = Order::Limbered;
    if (inches >= prompt.needs.total()) {
        disengage(draft.battle, heroic.unit);
        draft.say("battle.retired", {heroic.unit},
                  {.numbers = {{"inches", inches}}, .origin = Origin::LeBaton});
    }
}

void chargeCavalry(const BattleDraft& draft, const Heroic& heroic) {
    ThrowPrompt prompt = draft.throwOf(heroic.unit, "daring to charge cavalry");
    prompt.needs =
        because("a Heroic Event’s second roll", draft.rules.figures.nonsenseNeeds, Origin::LeBaton);
    if (throwAgainst(draft.context, prompt)) {
        std::erase_if(draft.battle.clashes,
                      [&](const Clash& clash) { return clash.attacker == heroic.unit; });
        draft.battle.clashes.push_back({.attacker = heroic.unit, .defender = heroic.foe});
        draft.say("battle.charges", {heroic.unit, heroic.foe});
    }
}

} // namespace

std::vector<Heroic> heroicsOf(const BattleView& view) {
    const BattleFigures& figures = view.rules.figures;
    std::vector<Heroic> heroics;
    const auto add = [&](Heroic::Kind kind, const Unit& unit, const Unit& foe, std::string_view text,
                         double chance) {
        heroics.push_back({kind, unit.id, foe.id,
                           fmt::format(fmt::runtime(text), titleOf(unit), titleOf(foe)),
                           chance * chanceOfAtLeast({}, figures.heroicNeeds)});
    };
    for (const Clash& clash : view.battle.clashes) {
        const Unit& attacker = view.unit(clash.attacker);
        const Unit& defender = view.unit(clash.defender);
        if (isCavalry(attacker) && defender.order == Order::Square && clash.stage != Clash::Stage::Closing) {
            add(Heroic::Kind::BreakSquare, attacker, defender, "{} breaks the square of {}",
                1 - chanceOfPassing(view, defender));
        } else if (isCavalry(attacker) && isInfantry(defender) && defender.order == Order::Line &&
                   !clash.spared) {
            add(Heroic::Kind::LineStands, defender, attacker, "{} stands in line against {}",
                chanceOfPassing(view, defender));
        } else if (isBattery(defender) && defender.unsupported) {
            add(Heroic::Kind::Retire, defender, attacker, "{} outruns {}",
                chanceOfAtLeast({figures.retireDice}, needsToOutrun(view, clash).total()));
            add(Heroic::Kind::Canister, defender, attacker, "{} fires canister at {}", 1);
        }
    }
    const BattleStep& step = stepOf(view.battle);
    for (const Unit& unit : view.battle.units) {
        if (!isInfantry(unit) || !view.onTable(unit)) {
            continue;
        }
        if (unit.tookGuns && !unit.servesGuns) {
            add(Heroic::Kind::TurnGuns, unit, unit, "{} turns the captured guns", 1);
        }
        for (const Unit* foe : view.unitsOf(enemyOf(view.hostOf(unit)))) {
            if (step.kind == StepKind::Move && step.mover == view.hostOf(unit) && isCavalry(*foe)) {
                add(Heroic::Kind::ChargeCavalry, unit, *foe, "{} tests to charge {}",
                    chanceOfAtLeast({}, figures.nonsenseNeeds));
            }
        }
    }
    return heroics;
}

void attempt(const BattleDraft& draft, const Heroic& heroic) {
    const Host host = draft.view().hostOf(draft.unit(heroic.unit));
    Objections objections = heroic.kind == Heroic::Kind::ChargeCavalry
                                ? objectionsToCharging(draft.view(), draft.unit(heroic.unit))
                                : Objections{};
    const bool fires = heroic.kind == Heroic::Kind::LineStands || heroic.kind == Heroic::Kind::Canister;
    addIf(objections, fires && draft.unit(heroic.unit).acted, "It has had its fire in this step.");
    if (contains(draft.battle.heroics, host)) {
        objections.push_back(fmt::format("The {} have had their Heroic Event.", nameOf(host)));
    } else {
        draft.battle.heroics.push_back(host);
    }
    confirmOverride(draft.context, objections);
    ThrowPrompt prompt = draft.throwOf(heroic.unit, "a Heroic Event");
    prompt.needs = because("a Heroic Event", draft.rules.figures.heroicNeeds, Origin::LeBaton);
    const bool sure = heroic.kind == Heroic::Kind::Canister || heroic.kind == Heroic::Kind::TurnGuns;
    prompt.risk = std::string("Failure spends the attempt.") +
                  (sure ? "" : " If this roll succeeds, a second decides it.");
    prompt.origin = Origin::LeBaton;
    if (!throwAgainst(draft.context, prompt)) {
        return;
    }
    Unit& unit = draft.unit(heroic.unit);
    switch (heroic.kind) {
    case Heroic::Kind::BreakSquare:
        if (!passesMorale(draft, heroic.foe, "to hold its square", "If it fails, it is destroyed.")) {
            draft.hit(heroic.foe, draft.unit(heroic.foe).figures);
        }
        break;
    case Heroic::Kind::LineStands:
        if (passesMorale(draft, unit.id, "to stand in line", "If it fails, it is ridden down.")) {
            clashOf(draft, heroic.foe, unit.id).spared = true;
            draft.say("battle.line_stands", {unit.id, heroic.foe});
            unit.acted = true;
            shoot(draft, unit.id, heroic.foe, volleyDice(unit, draft.rules));
        }
        break;
    case Heroic::Kind::Retire: retire(draft, heroic); break;
    case Heroic::Kind::Canister:
        unit.acted = true;
        shoot(draft, unit.id, heroic.foe, because("gunners", fightingFigures(unit), Origin::LeBaton));
        break;
    case Heroic::Kind::ChargeCavalry: chargeCavalry(draft, heroic); break;
    case Heroic::Kind::TurnGuns:
        unit.servesGuns = true;
        draft.say("battle.turns_guns", {unit.id});
        break;
    }
}

} // namespace hmr

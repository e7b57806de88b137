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

/// The gap and the dice must exceed the charge.
Explained needsToOutrun(const BattleScene& scene, const Clash& clash) {
    const Unit& charger = scene.unit(clash.attacker);
    Explained needs =
        because("beyond the charge", std::max(0, moveOf(scene, charger, true).total() - charger.moved) + 1,
                Origin::Ours);
    needs.add("their start", -(clash.gap + 9) / 10, Origin::Ours);
    return needs;
}

void retire(const Battlefield& field, const Heroic& heroic) {
    ThrowPrompt prompt = field.throwOf(heroic.unit, "outrunning the charge");
    prompt.dice.dice = field.rules.figures.retireDice;
    prompt.needs = needsToOutrun(field.scene(), clashOf(field, heroic.foe, heroic.unit));
    const int inches = throwAt(field.context, prompt);
    field.unit(heroic.unit).order = Order::Limbered;
    if (inches >= prompt.needs.total()) {
        field.disengage(heroic.unit);
        field.say("battle.retired", {heroic.unit},
                  {.numbers = {{"inches", inches}}, .origin = Origin::LeBaton});
    }
}

void chargeCavalry(const Battlefield& field, const Heroic& heroic) {
    ThrowPrompt prompt = field.throwOf(heroic.unit, "daring to charge cavalry");
    prompt.needs =
        because("a Heroic Event’s second roll", field.rules.figures.nonsenseNeeds, Origin::LeBaton);
    if (throwAgainst(field.context, prompt)) {
        std::erase_if(field.battle.clashes,
                      [&](const Clash& clash) { return clash.attacker == heroic.unit; });
        field.battle.clashes.push_back({.attacker = heroic.unit, .defender = heroic.foe});
        field.say("battle.charges", {heroic.unit, heroic.foe});
    }
}

} // namespace

std::vector<Heroic> heroicsOf(const BattleScene& scene) {
    const BattleFigures& figures = scene.rules.figures;
    std::vector<Heroic> heroics;
    const auto add = [&](Heroic::Kind kind, const Unit& unit, const Unit& foe, std::string_view text,
                         double chance) {
        heroics.push_back({kind, unit.id, foe.id,
                           fmt::format(fmt::runtime(text), titleOf(unit), titleOf(foe)),
                           chance * chanceOfAtLeast({}, figures.heroicNeeds)});
    };
    for (const Clash& clash : scene.battle.clashes) {
        const Unit& attacker = scene.unit(clash.attacker);
        const Unit& defender = scene.unit(clash.defender);
        if (isCavalry(attacker) && defender.order == Order::Square && clash.stage != Clash::Stage::Closing) {
            add(Heroic::Kind::BreakSquare, attacker, defender, "{} breaks the square of {}",
                1 - chanceOfPassing(scene, defender));
        } else if (isCavalry(attacker) && isInfantry(defender) && defender.order == Order::Line &&
                   !clash.spared) {
            add(Heroic::Kind::LineStands, defender, attacker, "{} stands in line against {}",
                chanceOfPassing(scene, defender));
        } else if (isBattery(defender) && defender.unsupported) {
            add(Heroic::Kind::Retire, defender, attacker, "{} outruns {}",
                chanceOfAtLeast({figures.retireDice}, needsToOutrun(scene, clash).total()));
            add(Heroic::Kind::Canister, defender, attacker, "{} fires canister at {}", 1);
        }
    }
    const BattleStep& step = stepOf(scene.battle);
    for (const Unit& unit : scene.battle.units) {
        if (!isInfantry(unit) || !scene.onTable(unit)) {
            continue;
        }
        if (unit.tookGuns && !unit.servesGuns) {
            add(Heroic::Kind::TurnGuns, unit, unit, "{} turns the captured guns", 1);
        }
        for (const Unit* foe : scene.unitsOf(enemyOf(scene.hostOf(unit)))) {
            if (step.kind == StepKind::Move && step.mover == scene.hostOf(unit) && isCavalry(*foe)) {
                add(Heroic::Kind::ChargeCavalry, unit, *foe, "{} tests to charge {}",
                    chanceOfAtLeast({}, figures.nonsenseNeeds));
            }
        }
    }
    return heroics;
}

void attempt(const Battlefield& field, const Heroic& heroic) {
    const Host host = field.scene().hostOf(field.unit(heroic.unit));
    if (contains(field.battle.heroics, host)) {
        heed(field.context, {fmt::format("The {} have had their Heroic Event.", nameOf(host))});
    } else {
        field.battle.heroics.push_back(host);
    }
    ThrowPrompt prompt = field.throwOf(heroic.unit, "a Heroic Event");
    prompt.needs = because("a Heroic Event", field.rules.figures.heroicNeeds, Origin::LeBaton);
    prompt.risk = "Failure spends the attempt.";
    prompt.origin = Origin::LeBaton;
    if (!throwAgainst(field.context, prompt)) {
        return;
    }
    Unit& unit = field.unit(heroic.unit);
    switch (heroic.kind) {
    case Heroic::Kind::BreakSquare:
        if (!passesMorale(field, heroic.foe, "to hold its square", "If it fails, it is destroyed.")) {
            field.hit(heroic.foe, field.unit(heroic.foe).figures);
        }
        break;
    case Heroic::Kind::LineStands:
        if (passesMorale(field, unit.id, "to stand in line", "If it fails, it is ridden down.")) {
            clashOf(field, heroic.foe, unit.id).spared = true;
            field.say("battle.line_stands", {unit.id, heroic.foe});
            shoot(field, unit.id, heroic.foe, volleyDice(unit, field.rules));
        }
        break;
    case Heroic::Kind::Retire: retire(field, heroic); break;
    case Heroic::Kind::Canister:
        shoot(field, unit.id, heroic.foe, because("gunners", fightingFigures(unit), Origin::LeBaton));
        break;
    case Heroic::Kind::ChargeCavalry: chargeCavalry(field, heroic); break;
    case Heroic::Kind::TurnGuns:
        unit.servesGuns = true;
        field.say("battle.turns_guns", {unit.id});
        break;
    }
}

} // namespace hmr

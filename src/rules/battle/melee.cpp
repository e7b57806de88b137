#include "rules/battle/melee.h"

#include "rules/battle/fire.h"

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

/// Settles a melee that needs no dice, and returns whether this was one.
bool settleOutright(const BattleDraft& draft, const Clash& clash) {
    const Unit& attacker = draft.unit(clash.attacker);
    const Unit& defender = draft.unit(clash.defender);
    const bool ridden = isCavalry(attacker) && isInfantry(defender);
    if (ridden && (defender.order == Order::Square || clash.spared)) {
        draft.say("battle.flows", {attacker.id, defender.id});
    } else if (ridden || (isBattery(defender) && defender.unsupported)) {
        draft.say(ridden ? "battle.ridden" : "battle.overrun", {attacker.id, defender.id},
                  {.origin = ridden ? Origin::LeBaton : Origin::Ours});
        draft.hit(defender.id, defender.figures);
    } else {
        return false;
    }
    std::erase(draft.battle.clashes, clash);
    return true;
}

void fightWithDice(const BattleDraft& draft, const Unit& attacker, const Unit& defender) {
    const BattleView view = draft.view();
    const auto strike = [&](const Unit& unit, const Unit& foe) {
        ThrowPrompt prompt = draft.throwOf(unit.id, "melee with", foe.id);
        prompt.count = meleeDice(view, unit);
        prompt.needs = meleeNeeds(view, unit, foe);
        return throwHits(draft.context, prompt).value;
    };
    const int dealt = strike(attacker, defender);
    const int taken = strike(defender, attacker);
    const auto losesTie = [&](const Unit& unit, const Unit& foe) {
        return dealt == taken && isCavalry(unit) && isCavalry(foe) && view.powerOf(unit).losesTies &&
               view.hostOf(foe) == Host::French;
    };
    const Unit* loser = dealt > taken || losesTie(defender, attacker)   ? &defender
                        : taken > dealt || losesTie(attacker, defender) ? &attacker
                                                                        : nullptr;
    if (loser == nullptr) {
        draft.say("battle.tie", {attacker.id, defender.id}, {.origin = Origin::Ours});
    } else {
        draft.say("battle.beaten", {loser->id},
                  {.numbers = {{"less", std::min(dealt, taken)}, {"more", std::max(dealt, taken)}},
                   .origin = Origin::Ours});
        if (!contains(loser->tests, Trial::Beaten)) {
            draft.unit(loser->id).tests.push_back(Trial::Beaten);
        }
    }
    draft.hit(defender.id, dealt);
    draft.hit(attacker.id, taken);
}

} // namespace

Explained meleeDice(const BattleView& view, const Unit& unit) {
    return diceForFigures(
        unit, isInfantry(unit) ? view.powerOf(unit).figuresPerDie : view.rules.figures.meleeFigures,
        Origin::Ours);
}

Explained meleeNeeds(const BattleView& view, const Unit& unit, const Unit& foe) {
    const BattleFigures& figures = view.rules.figures;
    const PowerInfo& power = view.powerOf(unit);
    Explained needs = because("melee on", figures.meleeNeeds, Origin::Ours);
    needs.add("its nation’s line", isInfantry(unit) && unit.order == Order::Line ? -power.lineMelee : 0,
              Origin::Ours);
    needs.add("its nation’s dragoons", unit.kind == UnitKind::Dragoons ? -power.dragoonMelee : 0,
              Origin::Ours);
    needs.add("heavy cavalry", unit.kind == UnitKind::HeavyCavalry ? -figures.meleeBonuses.at(0) : 0,
              Origin::Ours);
    needs.add("on the flank", foe.flanked ? -figures.meleeBonuses.at(1) : 0, Origin::Ours);
    needs.add("conscripts", unit.mettle == Mettle::Conscript ? figures.meleePenalties.at(0) : 0,
              Origin::Ours);
    needs.add("skirmishers", unit.order == Order::Skirmish ? figures.meleePenalties.at(1) : 0, Origin::Ours);
    needs.add("the players’ skirmish", -unit.fortune, Origin::Ours);
    return withNaturals(std::move(needs));
}

Clash& clashOf(const BattleDraft& draft, UnitId attacker, UnitId defender) {
    const auto found = std::ranges::find_if(draft.battle.clashes, [&](const Clash& clash) {
        return clash.attacker == attacker && clash.defender == defender;
    });
    if (found == draft.battle.clashes.end()) {
        throw Refusal("That charge is over.");
    }
    return *found;
}

void fightMelee(const BattleDraft& draft, UnitId attackerId, UnitId defenderId) {
    Clash& clash = clashOf(draft, attackerId, defenderId);
    clash.stage = Clash::Stage::Fought;
    clash.foughtIn = draft.battle.step;
    Unit& attacker = draft.unit(attackerId);
    const Unit& defender = draft.unit(defenderId);
    if (!settleOutright(draft, Clash(clash))) {
        fightWithDice(draft, attacker, defender);
    }
    attacker.tookGuns =
        attacker.tookGuns || (isInfantry(attacker) && isBattery(defender) && isLost(defender));
}

} // namespace hmr

#include "rules/skirmish/bout.h"

#include "rules/combat/damage.h"
#include "rules/combat/to_dos.h"
#include "rules/dice/resolve.h"
#include "rules/skirmish/finale.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/prompts.h"
#include "rules/skirmish/results.h"
#include "rules/skirmish/tallies.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace hmr {

namespace {

using Kind = Intent::Kind;

int attacksOf(const Skirmisher& man) {
    return man.intent.kind == Kind::Fight ? man.intent.attacks : 0;
}

int rollOneDie(const Ground& ground, CharacterId who, std::string why) {
    return ground.field.context.roll({.key = {who, std::move(why)}, .pool = {.dice = 1}, .byApp = true})
        .faces()
        .back();
}

void logEnemyRoll(const Ground& ground, const Skirmisher& man, const Pool& pool, Origin origin) {
    ground.tell("skirmish.enemy", {man.id}, [&] {
        return Event{.roll = RollRecord{.pool = pool, .roll = *man.bout.enemyRoll}, .origin = origin};
    });
}

/// Rolls the dice that a hit calls for, and settles the bout unless he would be wounded.
void resolveUnlessWounded(const Ground& ground, Skirmisher& man) {
    const Exchange exchange = exchangeOf(ground.scene(), man);
    Bout& bout = man.bout;
    if (exchange.hit && !bout.wounded) {
        bout.frightened =
            frightens(ground.skirmish.terms, ground.rules) &&
            (bout.frightened || rollOneDie(ground, man.id, "fright") <= ground.rules.frightFaces);
        if (hitKindOf(*exchange.hit, bout, ground.rules) == HitKind::Wounds) {
            if (ground.rules.locationDie && !bout.location) {
                const int face = rollOneDie(ground, man.id, "location");
                bout.location = locationAt(face, ground.field.bodyOf(man.id)).id;
                ground.tell("skirmish.location", {man.id},
                            [&] { return Event{.numbers = {{"face", face}}, .origin = Origin::Ours}; });
            }
            return;
        }
    }
    applyResult(ground, man, exchange);
}

void takeBack(const Ground& ground, Skirmisher& man) {
    if (man.bout.result) {
        man.enemyDice = std::min(man.enemyDice + man.bout.result->diceRemoved, mostDiceInRoll);
        man.bout.result.reset();
        unmark(ground.skirmish, man.id);
    }
}

void refuseIfWounded(const Skirmisher& man) {
    if (man.bout.wounded) {
        throw Refusal("That exchange has already wounded him. Undo it to replace its dice.");
    }
}

void act(const Ground& ground, Skirmisher& man) {
    refuseIfWounded(man);
    const bool replaces = man.bout.roll.has_value();
    takeBack(ground, man);
    const SkirmishScene scene = ground.scene();
    Context& context = ground.field.context;
    const RollPrompt prompt = promptOf(scene, man, Duty::Act, context.listening());
    const int difficulty = difficultyFor(scene, man, Duty::Act);
    Bout& bout = man.bout;
    context.expect({&prompt, 1});
    if (!bout.enemyRoll && underAttack(scene, man)) {
        const RollPrompt enemy = enemyPromptOf(scene, man, false);
        bout.enemyRoll = context.roll(enemy);
        logEnemyRoll(ground, man, enemy.pool, Origin::Article);
    }
    bout.roll = throwAndSet(prompt, context, [&](const Roll& roll) {
        return attacksOf(man) == 0 ? bestMasterFace({.difficulty = difficulty}, roll)
                                   : bestExchangeFace(roll, attacksOf(man), bout.enemyRoll.value_or(Roll{}),
                                                      scene.threat(), scene.combat, scene.rules);
    });
    bout.ruledContest.reset();
    ground.tell(replaces ? "skirmish.roll_replaced" : "skirmish.rolls", {man.id}, [&] {
        const auto used = attacksOf(man) > 0 ? exchangeOf(scene, man).used
                                             : judge({.difficulty = difficulty}, bout.roll->sets()).used;
        return Event{.words = {{"what", prompt.what}},
                     .roll = RollRecord{prompt.pool, difficulty, *bout.roll, used},
                     .origin = replaces ? Origin::Gm : Origin::Article};
    });
    resolveUnlessWounded(ground, man);
}

/// A roll that costs him no action. Returns the set that counts: the highest, or else the widest.
std::optional<Set> freeRoll(const Ground& ground, Skirmisher& man, Duty duty, bool byHeight,
                            RollRecord& record) {
    const SkirmishScene scene = ground.scene();
    const RollPrompt prompt = promptOf(scene, man, duty, ground.field.context.listening());
    const Check check{.contest = byHeight ? std::optional(Contest::ByHeight) : std::nullopt};
    const Roll roll = throwAndSet(prompt, ground.field.context,
                                  [&](const Roll& thrown) { return bestMasterFace(check, thrown); });
    const auto used = judge(check, roll.sets()).used;
    if (ground.field.context.listening()) {
        record = {.pool = prompt.pool, .roll = roll, .used = used};
    }
    if (man.freeEdge != Edge{}) {
        settleReputations(ground.field, rollerOf(scene, man, duty), !used);
        man.freeEdge = {};
    }
    return used;
}

void obey(const Ground& ground, Skirmisher& man) {
    RollRecord record;
    const bool obeyed = freeRoll(ground, man, Duty::Obey, false, record).has_value();
    man.bout.obedience = obeyed ? Obedience::Obeyed : Obedience::Fumbled;
    ground.tell(obeyed ? "skirmish.obeys" : "skirmish.fumbles", {man.id},
                [&] { return Event{.numbers = {{"dice", man.orderDice}}, .roll = record}; });
}

void attackMorale(const Ground& ground, Skirmisher& man) {
    RollRecord record;
    const auto set = freeRoll(ground, man, Duty::Morale, !ground.rules.moraleByWidth, record);
    const int taken =
        !set ? 0 : std::min(man.enemyDice, ground.rules.moraleByWidth ? set->width : set->height);
    BoutResult& result = *man.bout.result;
    --result.moraleOwed;
    result.diceRemoved += taken;
    result.moraleTook = result.moraleTook.value_or(0) + taken;
    man.enemyDice -= taken;
    ground.tell(set ? "skirmish.morale" : "skirmish.morale_fails", {man.id}, [&] {
        return Event{.numbers = {{"dice", taken}, {"left", man.enemyDice}},
                     .words = {{"set", textOf(set.value_or(Set{}))}},
                     .roll = record};
    });
}

} // namespace

Exchange exchangeOf(const SkirmishScene& scene, const Skirmisher& man) {
    const Roll none;
    return exchangeOf(man.bout.roll.value_or(none), attacksOf(man),
                      underAttack(scene, man) ? man.bout.enemyRoll.value_or(none) : none, scene.threat(),
                      scene.combat, scene.rules);
}

void takeRoll(const Ground& ground, CharacterId who, Duty duty) {
    if (duty == Duty::Finale) {
        return rollFinale(ground);
    }
    ground.require(Skirmish::Stage::Rounds);
    Skirmisher& man = ground.man(who);
    if (duty == Duty::Act) {
        act(ground, man);
    } else if (duty != dutyOf(ground.scene(), man)) {
        throw Refusal("That roll is not owed.");
    } else if (duty == Duty::Obey) {
        obey(ground, man);
    } else {
        attackMorale(ground, man);
    }
    coverFumbles(ground);
}

void takeEnemyRoll(const Ground& ground, CharacterId who) {
    if (ground.skirmish.stage > Skirmish::Stage::Rounds) {
        return takeEnemyFinale(ground, who);
    }
    ground.require(Skirmish::Stage::Rounds);
    refuseIfWounded(ground.man(who));
    reconsider(ground, who, [&](Bout& bout) {
        if (!underAttack(ground.scene(), ground.man(who))) {
            throw Refusal("The enemy does not roll against him this round.");
        }
        RollPrompt prompt = enemyPromptOf(ground.scene(), ground.man(who));
        prompt.byApp = false;
        bout.enemyRoll = ground.field.context.roll(prompt);
        logEnemyRoll(ground, ground.man(who), prompt.pool, Origin::Gm);
    });
}

void settleBout(const Ground& ground, CharacterId who) {
    Skirmisher& man = ground.man(who);
    if (awaitsWound(man)) {
        applyResult(ground, man, exchangeOf(ground.scene(), man));
        coverFumbles(ground);
    }
}

void reconsider(const Ground& ground, CharacterId who, const std::function<void(Bout&)>& change) {
    Skirmisher& man = ground.man(who);
    takeBack(ground, man);
    change(man.bout);
    if (man.bout.roll) {
        resolveUnlessWounded(ground, man);
    }
}

} // namespace hmr

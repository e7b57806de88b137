#include "rules/skirmish/bout.h"

#include "rules/character/rerolls.h"
#include "rules/combat/damage.h"
#include "rules/combat/mobs.h"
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

int rollOneDie(const SkirmishDraft& draft, CharacterId who, std::string why) {
    return draft.combat.context.roll({.key = {who, std::move(why)}, .pool = {.dice = 1}, .byApp = true})
        .top();
}

void logEnemyRoll(const SkirmishDraft& draft, const Skirmisher& man, const Pool& pool, Origin origin) {
    draft.tell("skirmish.enemy", {man.id}, [&] {
        return Event{.roll = RollRecord{.pool = pool, .roll = *man.bout.enemyRoll}, .origin = origin};
    });
    tellOfSplits(draft.combat.context, *man.bout.enemyRoll, draft.combat.rules);
}

/// Rolls the dice that a hit calls for, and settles the bout unless he would be wounded.
void resolveUnlessWounded(const SkirmishDraft& draft, Skirmisher& man) {
    const Exchange exchange = exchangeOf(draft.view(), man);
    Bout& bout = man.bout;
    if (exchange.hit && !bout.wounded) {
        bout.frightened = frightens(draft.skirmish.terms, draft.rules) &&
                          (bout.frightened || rollOneDie(draft, man.id, "fright") <= draft.rules.frightFaces);
        if (hitKindOf(*exchange.hit, bout, draft.rules) == HitKind::Wounds) {
            if (draft.rules.locationDie && !bout.location) {
                const int face = rollOneDie(draft, man.id, "location");
                bout.location = locationAt(face, draft.combat.bodyOf(man.id)).id;
                draft.tell("skirmish.location", {man.id},
                           [&] { return Event{.numbers = {{"face", face}}, .origin = Origin::Ours}; });
            }
            return;
        }
    }
    applyResult(draft, man, exchange);
}

void takeBack(const SkirmishDraft& draft, Skirmisher& man) {
    if (man.bout.result) {
        man.enemyDice = std::min(man.enemyDice + man.bout.result->diceRemoved, mostDiceInRoll);
        man.bout.result.reset();
        unmark(draft.skirmish, man.id);
    }
}

void refuseIfWounded(const Skirmisher& man) {
    if (man.bout.wounded) {
        throw Refusal("That exchange has already wounded him. Undo it to replace its dice.");
    }
}

void act(const SkirmishDraft& draft, Skirmisher& man) {
    refuseIfWounded(man);
    const bool replaces = man.bout.roll.has_value();
    takeBack(draft, man);
    const SkirmishView view = draft.view();
    Context& context = draft.combat.context;
    const RollPrompt prompt = promptOf(view, man, Duty::Act, context.listening());
    const int difficulty = difficultyFor(view, man, Duty::Act);
    Bout& bout = man.bout;
    context.expect({&prompt, 1});
    if (!bout.enemyRoll && underAttack(view, man)) {
        const RollPrompt enemy = enemyPromptOf(view, man, false);
        bout.enemyRoll = context.roll(enemy);
        logEnemyRoll(draft, man, enemy.pool, Origin::Article);
    }
    const auto bestFace = [&](const Roll& roll) {
        return attacksOf(man) == 0 ? bestMasterFace({.difficulty = difficulty}, roll)
                                   : bestExchangeFace(roll, attacksOf(man), bout.enemyRoll.value_or(Roll{}),
                                                      view.threat(), view.combat, view.rules);
    };
    bout.roll = throwOwnDice(draft, man, Duty::Act, prompt, std::cref(bestFace));
    bout.ruledContest.reset();
    draft.tell(replaces ? "skirmish.roll_replaced" : "skirmish.rolls", {man.id}, [&] {
        const auto used = attacksOf(man) > 0 ? exchangeOf(view, man).used
                                             : judge({.difficulty = difficulty}, bout.roll->sets()).used;
        return Event{.words = {{"what", prompt.what}},
                     .roll = RollRecord{prompt.pool, difficulty, *bout.roll, used},
                     .origin = replaces ? Origin::Gm : Origin::Article};
    });
    resolveUnlessWounded(draft, man);
}

/// A roll that costs him no action. Returns the set that counts: the highest, or else the widest.
std::optional<Set> freeRoll(const SkirmishDraft& draft, Skirmisher& man, Duty duty, bool byHeight,
                            RollRecord& record) {
    const SkirmishView view = draft.view();
    const RollPrompt prompt = promptOf(view, man, duty, draft.combat.context.listening());
    const Check check{.contest = byHeight ? std::optional(Contest::ByHeight) : std::nullopt};
    const Roll roll = throwOwnDice(draft, man, duty, prompt,
                                   [&](const Roll& thrown) { return bestMasterFace(check, thrown); });
    const auto used = judge(check, roll.setsByHeight()).used;
    if (draft.combat.context.listening()) {
        record = {.pool = prompt.pool, .roll = roll, .used = used};
    }
    if (man.freeEdge != Edge{}) {
        settleReputations(draft.combat, rollerOf(view, man, duty), !used);
        man.freeEdge = {};
    }
    return used;
}

void obey(const SkirmishDraft& draft, Skirmisher& man) {
    RollRecord record;
    const bool obeyed = freeRoll(draft, man, Duty::Obey, false, record).has_value();
    man.bout.obedience = obeyed ? Obedience::Obeyed : Obedience::Fumbled;
    draft.tell(obeyed ? "skirmish.obeys" : "skirmish.fumbles", {man.id},
               [&] { return Event{.numbers = {{"dice", man.orderDice}}, .roll = record}; });
}

void attackMorale(const SkirmishDraft& draft, Skirmisher& man) {
    RollRecord record;
    const auto set = freeRoll(draft, man, Duty::Morale, !draft.rules.moraleByWidth, record);
    const int taken =
        !set ? 0 : std::min(man.enemyDice, draft.rules.moraleByWidth ? set->width : set->height);
    BoutResult& result = *man.bout.result;
    --result.moraleOwed;
    result.diceRemoved += taken;
    result.moraleTook = result.moraleTook.value_or(0) + taken;
    man.enemyDice -= taken;
    draft.tell(set ? "skirmish.morale" : "skirmish.morale_fails", {man.id}, [&] {
        return Event{.numbers = {{"dice", taken}, {"left", man.enemyDice}},
                     .words = {{"set", textOf(set.value_or(Set{}))}},
                     .roll = record};
    });
}

} // namespace

Roll throwOwnDice(const SkirmishDraft& draft, const Skirmisher& man, Duty duty, const RollPrompt& prompt,
                  const std::function<int(const Roll&)>& best) {
    const CombatDraft& combat = draft.combat;
    if (!combat.context.listening()) {
        return throwAndSet(prompt, combat.context, best);
    }
    const Roller roller = rollerOf(draft.view(), man, duty);
    return throwWithReroll({combat.roster, roller, combat.characters, combat.context}, prompt, best);
}

Exchange exchangeOf(const SkirmishView& view, const Skirmisher& man) {
    const Roll none;
    return exchangeOf(man.bout.roll.value_or(none), attacksOf(man),
                      underAttack(view, man) ? man.bout.enemyRoll.value_or(none) : none, view.threat(),
                      view.combat, view.rules);
}

void takeRoll(const SkirmishDraft& draft, CharacterId who, Duty duty) {
    if (duty == Duty::Finale) {
        return rollFinale(draft);
    }
    draft.require(Skirmish::Stage::Rounds);
    Skirmisher& man = draft.man(who);
    if (duty == Duty::Act) {
        act(draft, man);
    } else if (duty != dutyOf(draft.view(), man)) {
        throw Refusal("That roll is not owed.");
    } else if (duty == Duty::Obey) {
        obey(draft, man);
    } else {
        attackMorale(draft, man);
    }
    coverFumbles(draft);
}

void takeEnemyRoll(const SkirmishDraft& draft, CharacterId who) {
    if (draft.skirmish.stage > Skirmish::Stage::Rounds) {
        return takeEnemyFinale(draft, who);
    }
    draft.require(Skirmish::Stage::Rounds);
    refuseIfWounded(draft.man(who));
    reconsider(draft, who, [&](Bout& bout) {
        if (!underAttack(draft.view(), draft.man(who))) {
            throw Refusal("The enemy does not roll against him this round.");
        }
        RollPrompt prompt = enemyPromptOf(draft.view(), draft.man(who));
        prompt.byApp = false;
        bout.enemyRoll = draft.combat.context.roll(prompt);
        logEnemyRoll(draft, draft.man(who), prompt.pool, Origin::Gm);
    });
}

void settleBout(const SkirmishDraft& draft, CharacterId who) {
    Skirmisher& man = draft.man(who);
    if (awaitsWound(man)) {
        applyResult(draft, man, exchangeOf(draft.view(), man));
        coverFumbles(draft);
    }
}

void reconsider(const SkirmishDraft& draft, CharacterId who, const std::function<void(Bout&)>& change) {
    Skirmisher& man = draft.man(who);
    takeBack(draft, man);
    change(man.bout);
    if (man.bout.roll) {
        resolveUnlessWounded(draft, man);
    }
}

} // namespace hmr

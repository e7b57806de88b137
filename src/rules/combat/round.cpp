#include "rules/combat/round.h"

#include "core/lookup.h"
#include "rules/character/rerolls.h"
#include "rules/character/warnings.h"
#include "rules/character/wounds.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/damage.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/infection.h"
#include "rules/combat/marching.h"
#include "rules/combat/mobs.h"
#include "rules/combat/reloading.h"
#include "rules/combat/resolving.h"
#include "rules/combat/to_dos.h"
#include "rules/dice/resolve.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

namespace {

using Kind = Action::Kind;

bool askMishap(const CombatDraft& draft, const RollPrompt& prompt, const Roll& roll) {
    if (roll.complete() || !roll.sets().empty()) {
        return isMishap(roll, draft.rules);
    }
    const int top = topDie(roll, prompt, draft.context);
    return top == 0 || isMishap(Roll({top}), draft.rules);
}

void rollFor(const CombatDraft& draft, Fighter& fighter, bool byApp) {
    const CombatView view = draft.view();
    const bool inWords = draft.context.listening();
    RollPrompt prompt = inWords ? promptOf(view, fighter) : RollPrompt{.pool = poolOf(view, fighter)};
    prompt.byApp = byApp;
    prompt.key.why += inWords ? fmt::format(".{}", view.fight.round) : "";
    const Roller roller = inWords ? rollerOf(view, fighter) : Roller{};
    const Roll roll = throwWithReroll(
        {draft.roster, roller, draft.characters, draft.context, fighter.hidden}, prompt,
        [&](const Roll& thrown) { return bestMasterFace({.actions = countOf(fighter.actions)}, thrown); });
    const bool replaces = fighter.turn.roll.has_value();
    fighter.turn.mishap = risksMishap(view, fighter) && askMishap(draft, prompt, roll);
    fighter.turn.roll = roll;
    if (inWords) {
        const auto sets = roll.sets();
        draft.say(replaces ? "combat.roll_replaced" : "combat.rolls", {fighter.id},
                  {.words = {{"what", prompt.what}},
                   .roll = RollRecord{.pool = prompt.pool,
                                      .roll = roll,
                                      .used = sets.empty() ? std::nullopt : std::optional(sets.front())},
                   .origin = replaces ? Origin::Gm : Origin::Reign});
    }
    if (fighter.mob) {
        tellOfSplits(draft.context, roll, draft.rules);
    }
    queueSets(draft, fighter);
}

bool rolledByApp(const CombatView& view, const Fighter& fighter) {
    return fighter.mob || view.roster.at(fighter.id).role != Role::Party;
}

void checkHonour(const CombatDraft& draft, Fighter& fighter) {
    const Character* character = draft.view().characterOf(fighter);
    if (!std::exchange(fighter.honourChecked, true) && character != nullptr &&
        offendsHonour(*character, draft.characters)) {
        draft.owe({.kind = ToDo::Kind::Honour, .who = fighter.id});
    }
}

/// The app rolls for everyone who is not a player's, and resolution begins once nobody is awaited.
void rollForTheRest(const CombatDraft& draft) {
    Fight& fight = draft.fight();
    const CombatView view = draft.view();
    for (Fighter& fighter : fight.fighters) {
        checkHonour(draft, fighter);
        if (awaited(view, fighter) && rolledByApp(view, fighter)) {
            rollFor(draft, fighter, true);
        }
    }
    if (fight.phase != Phase::Resolve) {
        fight.phase = std::ranges::any_of(fight.fighters,
                                          [&](const Fighter& fighter) { return awaited(view, fighter); })
                          ? Phase::Roll
                          : Phase::Resolve;
    }
}

void announceRound(const CombatDraft& draft) {
    if (draft.context.listening() && draft.fight().phase == Phase::Declare) {
        draft.say("combat.round", {},
                  {.numbers = {{"round", draft.fight().round}},
                   .words = {{"fight", draft.fight().name}},
                   .origin = Origin::Reign});
    }
}

void finishAction(const CombatDraft& draft, Fighter& fighter, const Action& action) {
    const CombatView view = draft.view();
    const bool able = view.standing(fighter);
    if (action.kind == Kind::Load && action.arm && !whyImpossible(view, fighter, action)) {
        loadForRound(draft, fighter, *action.arm);
    }
    if (action.kind == Kind::FixBayonet && able) {
        fighter.bayonetFixed = !fighter.bayonetFixed;
        draft.say(fighter.bayonetFixed ? "combat.bayonet_fixed" : "combat.bayonet_unfixed", {fighter.id},
                  {.origin = Origin::Ours});
    }
    if (!action.strikes() || !fighter.turn.roll) {
        return;
    }
    const WeaponInfo& weapon = view.weaponOf(fighter, action.arm);
    if (weapon.yards && action.arm) {
        unload(view, fighter, *action.arm);
    }
    if (weapon.fragile && fighter.turn.mishap && action.arm && !view.armOf(fighter, action.arm)->broken) {
        draft.say("combat.blade_breaks", {fighter.id}, {.words = {{"weapon", weapon.name}}});
        draft.roster.edit(fighter.id,
                          [&](Character& character) { byId(character.arms, *action.arm).broken = true; });
    }
}

void settleStake(const CombatDraft& draft, const Fighter& fighter) {
    if (!fighter.turn.roll) {
        return;
    }
    const bool defended =
        !fighter.turn.struck && std::ranges::count(draft.fight().guards, fighter.id, &Step::who) > 0;
    settleReputations(draft, rollerOf(draft.view(), fighter), !fighter.turn.succeeded && !defended);
}

void endRound(const CombatDraft& draft) {
    Fight& fight = draft.fight();
    for (Fighter& fighter : fight.fighters) {
        for (const Action& action : fighter.actions) {
            finishAction(draft, fighter, action);
        }
        settleStake(draft, fighter);
        const bool aiming = !fighter.actions.empty() && fighter.actions.front().kind == Kind::Aim;
        fighter.roundsAimed = aiming ? std::min(fighter.roundsAimed + 1, highestRating) : 0;
    }
    marchTheRest(draft);
    for (Fighter& fighter : fight.fighters) {
        const std::vector<Action> old = std::exchange(fighter.actions, carriedOver(draft.view(), fighter));
        if (old.empty() || fighter.actions.empty() || fighter.actions.front().target != old.front().target) {
            fighter.roundsAimed = 0;
        }
        if (fighter.needsAction && old.empty()) {
            fighter.actions = openingMove(draft.view(), fighter);
        }
        fighter.needsAction = (fighter.needsAction || !old.empty()) && fighter.actions.empty() &&
                              draft.view().foesOf(fighter).empty();
        fighter.edge = {.bonuses = fighter.edge.bonuses,
                        .modifier = fighter.edge.modifier,
                        .calledFace = fighter.edge.calledFace};
        fighter.turn = {};
    }
    bleedForRound(draft);
    if (fight.round % draft.rules.roundsPerMinute == 0) {
        passTime(draft, 1, true);
    }
    fight.guards.clear();
    fight.phase = Phase::Declare;
    ++fight.round;
}

void requireRolls(const CombatView& view, std::string_view advice) {
    std::vector<std::string> missing;
    for (const Fighter& fighter : view.fight.fighters) {
        if (awaited(view, fighter) && rollNeed(view, fighter) == RollNeed::Required) {
            missing.push_back(view.nameOf(fighter));
        }
    }
    if (!missing.empty()) {
        throw Refusal(fmt::format("Still to roll: {}. {}", fmt::join(missing, ", "), advice));
    }
}

} // namespace

void declare(const CombatDraft& draft, FighterId who, const std::optional<Action>& action, bool inAddition) {
    Fighter& fighter = draft.fighter(who);
    const CombatView view = draft.view();
    if (const auto why = action ? whyImpossible(view, fighter, *action) : std::nullopt) {
        throw Refusal(*why);
    }
    // A shot that has been resolved stays fired, whatever he does next.
    for (const Action& old : fighter.actions) {
        if (fighter.turn.acted && old.strikes() && old.arm) {
            unload(view, fighter, *old.arm);
        }
    }
    const bool keepsAim =
        action && !fighter.actions.empty() && fighter.actions.front().target == action->target;
    if (!inAddition && !keepsAim) {
        fighter.roundsAimed = 0;
    }
    if (!inAddition) {
        fighter.actions.clear();
    }
    if (action && !fighter.actions.empty()) {
        if (action->solitary() || fighter.actions.front().solitary()) {
            throw Refusal(
                "Loading, aiming, fixing a bayonet, taking cover and fleeing each take the whole round.");
        }
        if (action->strikes() && view.weaponOf(fighter, action->arm).yards &&
            std::ranges::count(fighter.actions, action->arm, &Action::arm) > 0) {
            throw Refusal("That gun holds one shot.");
        }
        if (countOf(fighter.actions) >= draft.characters.dice.mostActions()) {
            throw Refusal("No pool has the dice for more actions than that.");
        }
    }
    if (action && action->kind == Kind::Charge) {
        fighter.actions.push_back(
            {.kind = Kind::Attack, .target = action->target, .arm = action->arm, .spread = action->spread});
    }
    if (action) {
        fighter.actions.push_back(*action);
    }
    if (view.fight.phase == Phase::Declare) {
        return;
    }
    draft.overrule(who,
                   "a new declaration, " +
                       (action ? describe(view, fighter,
                                          action->kind == Kind::Charge ? fighter.actions.front() : *action)
                               : "nothing"));
    fighter.turn = {.moved = fighter.turn.moved};
    withdrawSets(draft.fight(), who);
    rollForTheRest(draft);
}

void setEdge(const CombatDraft& draft, FighterId who, const Edge& edge) {
    Fighter& fighter = draft.fighter(who);
    if (fighter.turn.roll && edge.stake != fighter.edge.stake) {
        draft.overrule(who, "the stake is changed after the dice are seen");
    }
    fighter.edge = edge;
}

void takeRoll(const CombatDraft& draft, FighterId who) {
    if (draft.fighter(who).turn.acted) {
        throw Refusal("That roll has already taken effect. Undo it to replace it.");
    }
    announceRound(draft);
    rollFor(draft, draft.fighter(who), false);
    rollForTheRest(draft);
}

void proceed(const CombatDraft& draft) {
    Fight& fight = draft.fight();
    if (fight.phase == Phase::Resolve) {
        return fight.queue.empty() ? endRound(draft) : resolveNext(draft);
    }
    if (fight.phase == Phase::Declare) {
        announceRound(draft);
        rollForTheRest(draft);
    } else {
        requireRolls(draft.view(), "Type the dice, or press Space for the app’s.");
        fight.phase = Phase::Resolve;
    }
    // A round in which nobody tried anything has nothing to look at.
    const bool quiet = std::ranges::none_of(fight.fighters, [&](const Fighter& fighter) {
        return rollNeed(draft.view(), fighter) == RollNeed::Required;
    });
    if (fight.phase == Phase::Resolve && quiet && fight.queue.empty()) {
        endRound(draft);
    }
}

void skipUntilLoaded(const CombatDraft& draft) {
    Fight& fight = draft.fight();
    const auto emptyGuns = [&] {
        return std::accumulate(fight.fighters.begin(), fight.fighters.end(), 0,
                               [](int sum, const Fighter& fighter) { return sum + countOf(fighter.loads); });
    };
    const auto anyLoading = [&] {
        return std::ranges::any_of(fight.fighters, [&](const Fighter& fighter) {
            return !fighter.actions.empty() && fighter.actions.front().kind == Kind::Load &&
                   !whyImpossible(draft.view(), fighter, fighter.actions.front());
        });
    };
    const auto anyBusy = [&] {
        return std::ranges::any_of(fight.fighters, [&](const Fighter& fighter) {
            return rollNeed(draft.view(), fighter) == RollNeed::Required;
        });
    };
    if (!fight.queue.empty()) {
        throw Refusal("There are sets to resolve first.");
    }
    if (fight.phase != Phase::Resolve) {
        requireRolls(draft.view(), "Rounds can be skipped only while nobody needs dice.");
    }
    if (!anyLoading()) {
        throw Refusal("Nobody is loading.");
    }
    const auto anyOwing = [&] {
        return std::ranges::any_of(draft.combat.toDos, [&](const ToDo& toDo) {
            return couldStop(toDo) && draft.fighting(toDo.who) != nullptr;
        });
    };
    const int before = emptyGuns();
    do {
        for (const int round = fight.round; fight.round == round;) {
            proceed(draft);
        }
    } while (emptyGuns() >= before && anyLoading() && !anyBusy() && !anyOwing());
}

void tidyUp(const CombatDraft& draft) {
    std::erase_if(draft.combat.toDos, [&](const ToDo& toDo) {
        const Character* character = draft.roster.find(toDo.who);
        if (character == nullptr || dead(*character, draft.characters)) {
            return true;
        }
        // A man who is ruled alive would otherwise be rolled for without end.
        if ((toDo.kind == ToDo::Kind::Bleeding || toDo.kind == ToDo::Kind::Infection) &&
            allKilling(*character, torsoOf(draft.bodyOf(toDo.who)), draft.characters)) {
            return true;
        }
        const Fighter* fighter = draft.fighting(toDo.who);
        if (toDo.kind == ToDo::Kind::Nerve && fighter != nullptr) {
            return !canAct(*character, draft.characters) || !toDo.arm || !fighter->loads.contains(*toDo.arm);
        }
        if (toDo.kind == ToDo::Kind::Infection) {
            return !festers(character->condition);
        }
        return toDo.kind == ToDo::Kind::Collapse && character->condition.collapse != Collapse::None;
    });
    if (!draft.combat.current) {
        return;
    }
    const CombatView view = draft.view();
    for (Fighter& fighter : draft.fight().fighters) {
        const bool lostTarget = std::ranges::any_of(fighter.actions, [&](const Action& action) {
            return (view.attacks(fighter, action) || action.kind == Kind::Aim) &&
                   (!action.target || view.finished(view.fighter(*action.target)));
        });
        if (view.fight.phase == Phase::Declare && lostTarget) {
            fighter.actions = carriedOver(view, fighter);
        }
        if (view.fight.phase == Phase::Declare) {
            std::erase_if(fighter.actions, [&](const Action& action) {
                return action.kind == Kind::Charge && action.target &&
                       view.yardsBetween(fighter, *action.target) <= draft.rules.movement.reach;
            });
        }
    }
    std::erase_if(draft.fight().queue, [&](const Step& step) {
        return !step.simultaneous && !view.standing(view.fighter(step.who));
    });
}

} // namespace hmr

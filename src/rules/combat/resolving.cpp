#include "rules/combat/resolving.h"

#include "core/lookup.h"
#include "rules/character/wounds.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/healing.h"
#include "rules/combat/marching.h"
#include "rules/combat/mobs.h"
#include "rules/combat/survey.h"
#include "rules/combat/wounding.h"
#include "rules/dice/check.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr {

namespace {

using Kind = Action::Kind;

std::vector<Shelter> coverFrom(const CombatView& view, const Fighter& attacker, const Action& action,
                               const Fighter& target) {
    return coverBetween(view, attacker, target, !isMelee(view, attacker, action));
}

Wound chargeBonus(const CombatView& view, const Fighter& attacker, const Action& action) {
    Wound bonus;
    for (const CombatRules::ChargeBonus& row : view.rules.charge) {
        if (attacker.turn.chargeWidth >= row.width && action == attacker.actions.front()) {
            bonus = {row.shock, row.killing};
        }
    }
    return bonus;
}

/// The height that a sorcerer's spell needs. Any set serves for anything else.
int intensityOf(const CombatView& view, const Fighter& fighter, const Action& action) {
    const Spell* spell = view.spellOf(fighter, action);
    return spell == nullptr ? 1 : spell->intensity.value_or(1);
}

WeaponInfo weaponFor(const CombatView& view, const Fighter& attacker, const Action& action) {
    const Spell* spell = view.spellOf(attacker, action);
    return spell == nullptr ? view.weaponOf(attacker, action.arm) : weaponFrom(*spell, view.rules);
}

/// Only what a mob wears protects it.
Protection protectionFrom(const CombatView& view, const Fighter& attacker, const Action& action,
                          const Fighter& target, const LocationId& location) {
    const bool behind = attacker.edge.fromBehind;
    const Spell* spell = view.spellOf(attacker, action);
    Protection protection;
    if (spell == nullptr || !attackHas(*spell, view.rules.spellAttack.piercingExtra)) {
        protection = target.mob
                         ? protectionOf({.armour = target.mob->armour}, location, behind, view.characters)
                         : protectionOf(view.roster.at(target.id), location, behind, view.characters);
    }
    if (!target.mob) {
        protection.defending =
            !behind && view.standing(target) && std::ranges::any_of(target.actions, &Action::defends);
        protection.longRange = atLongRange(weaponFor(view, attacker, action),
                                           view.yardsBetween(attacker, target.id), view.rules);
    }
    return protection;
}

Blow blowFrom(const CombatView& view, const Fighter& attacker, const Action& action, const Fighter& target,
              Set set, const LocationId& location) {
    const WeaponInfo weapon = weaponFor(view, attacker, action);
    const Arm* arm = view.armOf(attacker, action.arm);
    const Character* wielder = view.characterOf(attacker);
    return blowOf(
        weapon,
        {.set = set,
         .hesitant = wielder != nullptr && hesitates(*wielder, weapon, attacker.edge.fromBehind, view.rules),
         .dulled = arm != nullptr && arm->dulledIn == view.clock.session,
         .broken = arm != nullptr && arm->broken,
         .location = location,
         .charge = chargeBonus(view, attacker, action)},
        protectionFrom(view, attacker, action, target, location), view.characters, view.rules);
}

bool glancesOff(const Mob& mob, const Blow& blow) {
    return !mob.armour.empty() && blow.shock.total() + blow.killing.total() == 0;
}

/// The set that he would pick: the fastest, but for an attack one that can land, and where he called it.
std::vector<Set>::iterator bestFor(const CombatView& view, const Fighter& fighter, const Action& action,
                                   std::vector<Set>& sets) {
    const auto lands = [&](Set set) {
        if (!action.target || !view.attacks(fighter, action)) {
            return true;
        }
        const Fighter& target = view.fighter(*action.target);
        const LocationId& location = locationAt(set.height, view.bodyOf(target.id)).id;
        return shelterAt(coverFrom(view, fighter, action, target), location) == nullptr &&
               (!target.mob ||
                (dropsMan(set, target.mob->threat) &&
                 !glancesOff(*target.mob, blowFrom(view, fighter, action, target, set, location))));
    };
    return std::ranges::max_element(sets, {}, [&](Set set) {
        const bool called = action.strikes() && fighter.edge.calledFace == set.height;
        return std::tuple(set.height >= intensityOf(view, fighter, action), lands(set), called, set);
    });
}

/// Any hit costs its victim a die, from the widest set that he has yet to use. If that ruins it, a spare
/// set takes its place.
void costDie(const CombatDraft& draft, FighterId victim, Set hit) {
    Step* widest = nullptr;
    for (auto* steps : {&draft.fight().queue, &draft.fight().guards}) {
        for (Step& step : *steps) {
            if (step.who == victim && !step.simultaneous && step.set < hit &&
                (widest == nullptr || step.set.width >= widest->set.width)) {
                widest = &step;
            }
        }
    }
    if (widest == nullptr || !draft.view().standing(draft.fighter(victim))) {
        return;
    }
    draft.say(widest->set.width > 2 ? "combat.loses_die" : "combat.set_ruined", {victim},
              {.words = {{"set", textOf(widest->set)}}, .origin = Origin::Reign});
    if (Fighter& fighter = draft.fighter(victim); --widest->set.width < 2 && !fighter.turn.spares.empty()) {
        const auto spare =
            bestFor(draft.view(), fighter, fighter.actions.at(widest->action), fighter.turn.spares);
        *widest = {.who = victim, .action = widest->action, .set = *spare, .target = widest->target};
        draft.say("combat.spare_set", {victim}, {.words = {{"set", textOf(*spare)}}, .origin = Origin::Ours});
        fighter.turn.spares.erase(spare);
    }
    for (auto* steps : {&draft.fight().queue, &draft.fight().guards}) {
        std::erase_if(*steps, [](const Step& step) { return step.set.width < 2; });
    }
    sortQueue(draft.fight());
}

/// True if a dodge or parry took dice from it. A remnant goes back in the queue at its new width.
bool gobbled(const CombatDraft& draft, Step step, const Fighter& target, bool melee) {
    for (Step& guard : draft.fight().guards) {
        if (guard.who != target.id || (target.actions.at(guard.action).kind == Kind::Parry && !melee)) {
            continue;
        }
        // It must be in time at its full width, but only the dice that it has left can gobble.
        const int dice = std::min(guard.set.width - guard.spent, step.set.width - 1);
        if (dice <= 0 || gobble(step.set, guard.set, Timing::Matters) == step.set.width) {
            continue;
        }
        guard.spent += dice;
        const int left = gobble(step.set, {dice, guard.set.height}, Timing::Ignored);
        draft.say(left == 0 ? "combat.gobbled" : "combat.gobbled_down", {step.who, target.id},
                  {.numbers = {{"left", left}},
                   .words = {{"set", textOf(step.set)}, {"guard", textOf(guard.set)}},
                   .origin = Origin::Reign});
        if (left > 0) {
            step.set.width = left;
            draft.fight().queue.push_back(step);
            sortQueue(draft.fight());
        }
        return true;
    }
    return false;
}

/// True if it killed or maimed him.
bool hitCharacter(const CombatDraft& draft, const Step& step, const Fighter& target, Blow blow,
                  Origin origin) {
    if (step.damage) {
        blow.shock.add("the GM", step.damage->shock - blow.shock.total(), Origin::Gm);
        blow.killing.add("the GM", step.damage->killing - blow.killing.total(), Origin::Gm);
    }
    return strike(draft, target.id, blow, step.damage ? Origin::Gm : origin).maimed ||
           draft.view().finished(target);
}

void attack(const CombatDraft& draft, const Step& step, const Action& action, Fighter& target) {
    const CombatView view = draft.view();
    Fighter& attacker = draft.fighter(step.who);
    const WeaponInfo weapon = weaponFor(view, attacker, action);
    const LocationId location = locationHit(step.location, step.set.height, draft.bodyOf(target.id)).id;
    const Event facts =
        !draft.context.listening()
            ? Event{}
            : Event{.words = {{"set", textOf(step.set)},
                              {"weapon", weapon.name},
                              {"location", byId(draft.bodyOf(target.id), location).part.name}},
                    .origin = action.spell ? Origin::Ours : Origin::Reign};
    const auto report = [&](std::string_view kind) { draft.say(kind, {step.who, target.id}, facts); };
    // The GM's ruling on where or how hard it lands means that it does land.
    const bool ruled = step.location || step.damage;

    if (weapon.yards && view.yardsBetween(attacker, target.id) > weapon.yards->most && !ruled) {
        return report("combat.out_of_range");
    }
    if (isMelee(view, attacker, action)) {
        if (const auto place = strikingPlace(view, attacker, target)) {
            marchTo(draft, attacker, *place);
        } else if (!ruled) {
            return report("combat.out_of_reach");
        }
    }
    if (!ruled && !attacker.edge.fromBehind && view.standing(target) &&
        gobbled(draft, step, target, !weapon.yards && !action.spell)) {
        return;
    }
    const std::vector<Shelter> cover = coverFrom(view, attacker, action, target);
    if (const Shelter* shelter = ruled ? nullptr : shelterAt(cover, location)) {
        if (!draft.context.listening()) {
            return;
        }
        report("combat.covered");
        // The reason is a secret event of its own, because the feature may be under fog.
        return draft.say(
            "combat.sheltered", {target.id},
            {.words = {{"cover", describe(view, target, {*shelter})}}, .origin = shelter->origin});
    }
    if (!ruled && target.mob && !dropsMan(step.set, target.mob->threat)) {
        return report("combat.under_threat");
    }
    const Blow blow = blowFrom(view, attacker, action, target, step.set, location);
    if (!ruled && target.mob && glancesOff(*target.mob, blow)) {
        Explained damage = blow.killing;
        damage.add(blow.shock);
        return draft.say("combat.mob_armour", {step.who, target.id},
                         {.words = facts.words, .sums = {{"damage", damage}}, .origin = Origin::Ours});
    }

    attacker.turn.succeeded = true;
    target.turn.struck = true;
    report(target.mob ? "combat.hits_mob" : "combat.hits");
    const bool felled =
        target.mob || hitCharacter(draft, step, target, blow, action.spell ? Origin::Ours : Origin::Article);
    dropMan(draft, target.id);
    costDie(draft, target.id, step.set);
    if (action.kind != Kind::DisplayKill || !felled) {
        return;
    }
    for (const Fighter& witness : draft.fight().fighters) {
        if (witness.mob && witness.camp == target.camp && (!target.mob || witness.id == target.id)) {
            moraleAttack(draft, witness.id, std::max(step.set.width, step.set.height));
        }
    }
}

/// A mob's blows go only to those whom it can reach from beside its target.
std::vector<const Fighter*> foesToSpreadOver(const CombatView& view, const Fighter& fighter) {
    auto foes = view.foesOf(fighter);
    if (const Action& first = fighter.actions.front();
        first.spread && first.target && isMelee(view, fighter, first)) {
        const Point place =
            strikingPlace(view, fighter, view.fighter(*first.target)).value_or(fighter.position);
        std::erase_if(foes, [&](const Fighter* foe) {
            return yardsBetween(place, foe->position) > view.rules.movement.reach;
        });
    }
    return foes;
}

} // namespace

void sortQueue(Fight& fight) {
    std::ranges::stable_sort(fight.queue, std::greater{}, &Step::set);
}

void withdrawSets(Fight& fight, FighterId who) {
    for (auto* steps : {&fight.queue, &fight.guards}) {
        std::erase_if(*steps, [&](const Step& step) { return step.who == who; });
    }
}

void queueSets(const CombatDraft& draft, const Fighter& fighter) {
    const CombatView view = draft.view();
    Fight& fight = draft.fight();
    withdrawSets(fight, fighter.id);
    draft.fighter(fighter.id).turn.chargeWidth = 0;
    if (!fighter.turn.roll || rollNeed(view, fighter) != RollNeed::Required) {
        return;
    }
    std::vector<Set> sets =
        fighter.mob ? mobSets(*fighter.turn.roll, draft.rules) : fighter.turn.roll->sets();
    const auto foes = foesToSpreadOver(view, fighter);
    // A mob uses every set, and so does a Spray when he does nothing else.
    const bool everySet = fighter.mob || (fighter.actions.size() == 1 && fighter.actions.front().strikes() &&
                                          view.weaponOf(fighter, fighter.actions.front().arm).spray);
    for (int used = 0; !sets.empty() && (everySet || used < countOf(fighter.actions)); ++used) {
        const int next = used % countOf(fighter.actions);
        const int index = fighter.mob && fighter.actions[next].kind == Kind::Charge ? 0 : next;
        const Action& action = fighter.actions[index];
        const auto set = bestFor(view, fighter, action, sets);
        const auto target = action.spread && !foes.empty()
                                ? foes[(fight.round - 1 + used) % countOf(foes)]->id
                                : action.target;
        if (action.kind == Kind::Charge) {
            draft.fighter(fighter.id).turn.chargeWidth = set->width;
        } else {
            (action.defends() ? fight.guards : fight.queue)
                .push_back({.who = fighter.id, .action = index, .set = *set, .target = target});
        }
        sets.erase(set);
    }
    draft.fighter(fighter.id).turn.spares = std::move(sets);
    sortQueue(fight);
}

void resolveNext(const CombatDraft& draft) {
    Fight& fight = draft.fight();
    const Step step = fight.queue.at(0);
    fight.queue.erase(fight.queue.begin());
    for (Step& other : fight.queue) {
        other.simultaneous = other.simultaneous || other.set == step.set;
    }
    Fighter& fighter = draft.fighter(step.who);
    fighter.turn.acted = true;
    const Action action = fighter.actions.at(step.action);
    const Event facts =
        !draft.context.listening()
            ? Event{}
            : Event{.words = {{"set", textOf(step.set)}, {"what", describe(draft.view(), fighter, action)}},
                    .origin = Origin::Reign};
    Fighter* target = step.target ? &draft.fighter(*step.target) : nullptr;
    const bool attacks = draft.view().attacks(fighter, action);

    if (action.kind != Kind::Move && (action.kind != Kind::Skill || attacks) &&
        (target == nullptr || draft.view().finished(*target))) {
        draft.say("combat.too_late", {step.who}, facts);
        fighter.turn.succeeded = true;
    } else if (step.set.height < intensityOf(draft.view(), fighter, action)) {
        draft.say("combat.too_weak", {step.who}, facts);
    } else if (attacks) {
        attack(draft, step, action, *target);
    } else {
        // The words name his target, who may be hidden.
        if (action.target) {
            draft.say("combat.succeeds", {step.who, *action.target}, facts);
        } else {
            draft.say("combat.succeeds", {step.who}, facts);
        }
        fighter.turn.succeeded = true;
        if (action.kind == Kind::Move) {
            marchTo(draft, fighter, destinationOf(draft.view(), fighter).value_or(fighter.position));
        } else if (action.kind == Kind::Threaten) {
            moraleAttack(draft, target->id, step.set.width);
        } else if (action.kind == Kind::Heal && !target->mob) {
            applyCare(draft, Care::Dress, target->id, step.set.width);
        } else if (action.kind == Kind::Revive && !target->mob) {
            revive(draft, target->id);
        }
    }
}

} // namespace hmr

#include "rules/combat/declaring.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/fitness.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/survey.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

using Kind = Action::Kind;
using Grip = WeaponInfo::Grip;

std::optional<std::string> whyNoTarget(const CombatView& view, const Fighter& fighter, const Action& action) {
    const Fighter* target = action.target ? findById(view.fight.fighters, *action.target) : nullptr;
    if (target == nullptr) {
        return "There is nobody to aim that at.";
    }
    const std::string name = view.nameOf(*target);
    if (view.finished(*target)) {
        return fmt::format("{}: {}. Pick another target.", name,
                           target->mob ? "none are left" : "already dead");
    }
    if (target->quit == Quit::Fled) {
        return name + " has fled. Pick another target.";
    }
    const Character* patient = view.characterOf(*target);
    if (action.kind == Kind::Heal) {
        return patient == nullptr ? std::optional<std::string>("A mob has no wounds to dress.")
                                  : std::nullopt;
    }
    if (target->id == fighter.id) {
        return fmt::format("{} cannot be the target of that.", name);
    }
    if (action.kind == Kind::Revive &&
        (patient == nullptr || patient->condition.collapse == Collapse::None)) {
        return fmt::format("{} has not collapsed.", name);
    }
    if (action.kind == Kind::Threaten && patient != nullptr) {
        return fmt::format("Only a mob can be Threatened. Against {}, roll Intimidate as any skill.", name);
    }
    if (action.kind == Kind::Charge && view.yardsBetween(fighter, target->id) <= view.rules.movement.reach) {
        return name + " is in reach already, with no room for a charge.";
    }
    const WeaponInfo& weapon = view.weaponOf(fighter, action.arm);
    if (const int yards = view.yardsBetween(fighter, target->id);
        weapon.yards && yards > weapon.yards->most) {
        return fmt::format("{} is {} yards off, and the {} carries {}. Change the range, or the target.",
                           name, yards, weapon.name, weapon.yards->most);
    }
    return std::nullopt;
}

Action attackWith(const Fighter& fighter, std::optional<ArmId> arm, std::optional<FighterId> target) {
    const bool spread = fighter.mob && (fighter.actions.empty() || fighter.actions.front().spread);
    return {.kind = Kind::Attack, .target = target, .arm = arm, .spread = spread};
}

/// A man goes on until he arrives. He then strikes the man whom he went for, or sees to his gun.
std::optional<Action> afterMoving(const CombatView& view, const Fighter& fighter, Action action) {
    const bool arrived =
        action.to ? fighter.position == *action.to
                  : !action.target || view.yardsBetween(fighter, *action.target) <= view.rules.movement.reach;
    if (!arrived) {
        return action;
    }
    const auto arm = action.to ? firearmOf(view, fighter) : meleeArmOf(view, fighter);
    if (fighter.actions.size() > 1 || (action.to && !arm)) {
        return std::nullopt;
    }
    return arm && fighter.loads.contains(*arm)
               ? Action{.kind = Kind::Load, .target = action.target, .arm = arm}
               : attackWith(fighter, arm, action.target);
}

/// True if the ground hides the whole of the foe from him, or the fog hides the foe from the party.
bool outOfSight(const CombatView& view, const Fighter& fighter, const Fighter& foe) {
    if (fighter.camp == Camp::Ours && view.unseen(foe)) {
        return true;
    }
    return !foe.exposed && std::ranges::any_of(featuresBetween(view, fighter.position, foe, foe.position),
                                               [&](const Shelter& shelter) {
                                                   return shelter.hides.size() == view.bodyOf(foe.id).size();
                                               });
}

std::optional<Action> following(const CombatView& view, const Fighter& fighter, Action action) {
    const auto target =
        view.attacks(fighter, action) && action.target && view.standing(view.fighter(*action.target))
            ? action.target
            : usualTarget(view, fighter);
    const bool shooting = view.weaponOf(fighter, action.arm).yards.has_value();
    switch (action.kind) {
    case Kind::Aim:
        if (fighter.roundsAimed * view.characters.dice.aimBonus < view.characters.dice.mostAimBonus &&
            target == action.target) {
            return action;
        }
        return attackWith(fighter, action.arm, target);
    case Kind::Load:
        return action.arm && fighter.loads.contains(*action.arm) ? action
                                                                 : attackWith(fighter, action.arm, target);
    case Kind::FixBayonet: return attackWith(fighter, meleeArmOf(view, fighter), target);
    case Kind::Attack:
    case Kind::DisplayKill:
        action.target = target;
        if (whyUnready(view, fighter, action.arm)) {
            action.arm = shooting ? firearmOf(view, fighter) : meleeArmOf(view, fighter);
        }
        if (shooting && whyUnready(view, fighter, action.arm)) {
            action.kind = Kind::Load;
        }
        return action;
    case Kind::Heal:
    case Kind::Threaten: return std::nullopt;
    case Kind::Skill:
        if (view.attacks(fighter, action) && target) {
            action.target = target;
        }
        break;
    case Kind::Move: action.target = target; return afterMoving(view, fighter, action);
    case Kind::Charge: action.target = target; break;
    case Kind::Dodge:
    case Kind::Parry:
    case Kind::TakeCover:
    case Kind::Flee:
    case Kind::Revive: break;
    }
    return action;
}

} // namespace

std::optional<std::string> whyUnready(const CombatView& view, const Fighter& fighter,
                                      const std::optional<ArmId>& arm) {
    const WeaponInfo& weapon = view.weaponOf(fighter, arm);
    if (arm && fighter.loads.contains(*arm)) {
        return fmt::format("The {} is empty. Load it, or have the GM set its load.", weapon.name);
    }
    if (weapon.grip == Grip::Fixed && !fighter.bayonetFixed) {
        return "The bayonet is not fixed. Fix it, or have the GM say that it is.";
    }
    if (weapon.grip == Grip::Unfixed && fighter.bayonetFixed) {
        return "The bayonet is fixed to the gun.";
    }
    return std::nullopt;
}

std::optional<std::string> whyImpossible(const CombatView& view, const Fighter& fighter,
                                         const Action& action) {
    const std::string name = view.nameOf(fighter);
    if (!view.standing(fighter)) {
        return fmt::format("{} {}. The GM can change that.", name,
                           fighter.quit == Quit::No     ? "cannot act"
                           : fighter.quit == Quit::Fled ? "has fled"
                                                        : "has surrendered");
    }
    if (action.kind == Kind::Load) {
        const Character* man = view.characterOf(fighter);
        if (const auto unfit =
                man == nullptr ? std::nullopt : whyUnfit(*man, Requirement::BothHands, view.characters)) {
            return fmt::format("To load, {} {}. The GM can set the gun’s load.", name, *unfit);
        }
        return action.arm && view.armOf(fighter, action.arm) != nullptr && fighter.loads.contains(*action.arm)
                   ? std::nullopt
                   : std::optional(name + " has nothing to load.");
    }
    if (action.kind == Kind::FixBayonet) {
        return hasBayonet(view, fighter) ? std::nullopt : std::optional(name + " has no bayonet.");
    }
    if (action.kind == Kind::Skill && !view.attacks(fighter, action)) {
        return action.skill || action.spell ? std::nullopt : std::optional<std::string>("Say which skill.");
    }
    if (action.defends() || action.travels()) {
        return std::nullopt;
    }
    if (const auto unready = action.strikes() || action.kind == Kind::Aim || action.kind == Kind::Charge
                                 ? whyUnready(view, fighter, action.arm)
                                 : std::nullopt) {
        return name + ": " + *unready;
    }
    return whyNoTarget(view, fighter, action);
}

std::optional<ArmId> firearmOf(const CombatView& view, const Fighter& fighter) {
    std::optional<ArmId> found;
    for (const Arm& arm : view.armsOf(fighter)) {
        if (!view.weaponOf(fighter, arm.id).yards) {
            continue;
        }
        if (!fighter.loads.contains(arm.id)) {
            return arm.id;
        }
        if (!found || fighter.loads.at(arm.id).roundsLeft < fighter.loads.at(*found).roundsLeft) {
            found = arm.id;
        }
    }
    return found;
}

std::optional<ArmId> meleeArmOf(const CombatView& view, const Fighter& fighter) {
    const auto worth = [&](const std::optional<ArmId>& arm) {
        const WeaponInfo& weapon = view.weaponOf(fighter, arm);
        return 2 * weapon.killing.at(2) + weapon.shock.at(2);
    };
    std::optional<ArmId> best;
    for (const Arm& arm : view.armsOf(fighter)) {
        if (!view.weaponOf(fighter, arm.id).yards && !whyUnready(view, fighter, arm.id) &&
            worth(arm.id) > worth(best)) {
            best = arm.id;
        }
    }
    return best;
}

std::optional<ArmId> emptyArmOf(const CombatView& view, const Fighter& fighter) {
    std::optional<ArmId> nearest;
    for (const auto& [arm, load] : fighter.loads) {
        if (view.armOf(fighter, arm) != nullptr &&
            (!nearest || load.roundsLeft < fighter.loads.at(*nearest).roundsLeft)) {
            nearest = arm;
        }
    }
    return nearest;
}

bool hasBayonet(const CombatView& view, const Fighter& fighter) {
    return std::ranges::any_of(view.armsOf(fighter), [&](const Arm& arm) {
        return view.weaponOf(fighter, arm.id).grip == Grip::Fixed;
    });
}

std::optional<FighterId> usualTarget(const CombatView& view, const Fighter& fighter) {
    auto foes = view.foesOf(fighter);
    for (const Action& action : fighter.actions) {
        if (std::ranges::any_of(foes, [&](const Fighter* foe) { return foe->id == action.target; })) {
            return action.target;
        }
    }
    if (foes.empty()) {
        return std::nullopt;
    }
    if (const auto unsighted = [&](const Fighter* foe) { return outOfSight(view, fighter, *foe); };
        !std::ranges::all_of(foes, unsighted)) {
        std::erase_if(foes, unsighted);
    }
    const auto& all = view.fight.fighters;
    const auto place = std::count_if(all.begin(), std::ranges::find(all, fighter.id, &Fighter::id),
                                     [&](const Fighter& other) { return other.camp == fighter.camp; });
    return foes[place % countOf(foes)]->id;
}

std::vector<Action> carriedOver(const CombatView& view, const Fighter& fighter) {
    std::vector<Action> actions;
    for (const Action& action : fighter.actions) {
        const auto next = following(view, fighter, action);
        const bool sameShot = next && next->strikes() && view.weaponOf(fighter, next->arm).yards &&
                              std::ranges::count(actions, next->arm, &Action::arm) > 0;
        const bool idleRun =
            next && next->kind == Kind::Charge && (actions.empty() || !actions.front().strikes());
        if (!next || sameShot || idleRun || whyImpossible(view, fighter, *next)) {
            continue;
        }
        if (next->solitary()) {
            return {*next};
        }
        actions.push_back(*next);
    }
    return actions;
}

std::vector<Action> openingMove(const CombatView& view, const Fighter& fighter) {
    const auto gun = firearmOf(view, fighter);
    const Action action =
        attackWith(fighter, gun ? gun : meleeArmOf(view, fighter), usualTarget(view, fighter));
    return fighter.hidden || whyImpossible(view, fighter, action) ? std::vector<Action>{}
                                                                  : std::vector{action};
}

std::string describe(const CombatView& view, const Fighter& fighter, const Action& action,
                     std::string_view noTarget) {
    const std::string target = action.spread   ? "all in turn"
                               : action.target ? view.nameOf(view.fighter(*action.target))
                                               : std::string(noTarget);
    const std::string& weapon = view.weaponOf(fighter, action.arm).name;
    switch (action.kind) {
    case Kind::Attack:
        return charging(fighter) && action == fighter.actions.front() ? "Charge › " + target
               : onlyClosing(view, fighter)
                   ? "Close on " + (action.spread ? "the enemy" : inMidSentence(target))
                   : fmt::format("{} › {}", weapon, target);
    case Kind::DisplayKill: return fmt::format("Display Kill, {} › {}", weapon, target);
    case Kind::Dodge: return "Dodge";
    case Kind::Parry: return "Parry";
    case Kind::Aim: return "Aim › " + target;
    case Kind::Load: return "Load " + weapon;
    case Kind::FixBayonet: return fighter.bayonetFixed ? "Unfix bayonet" : "Fix bayonet";
    case Kind::Move:
        return action.to ? "Move " + counted(yardsBetween(fighter.position, *action.to), "yard", "yards")
               : action.target ? "Move › " + target
                               : "Move";
    case Kind::Charge: return fighter.mounted ? "Ride" : "Run";
    case Kind::TakeCover: return "Take cover";
    case Kind::Flee: return "Flee";
    case Kind::Heal: return "Heal › " + target;
    case Kind::Revive: return "Revive › " + target;
    case Kind::Threaten: return "Threaten › " + target;
    case Kind::Skill: break;
    }
    if (const Spell* spell = view.spellOf(fighter, action)) {
        return "Cast " + titleOf(*spell) + (action.target ? " › " + target : "");
    }
    return action.skill ? nameOf(*action.skill, view.characters) : "A skill";
}

std::vector<const Fighter*> declaringOrder(const CombatView& view) {
    std::vector<const Fighter*> order;
    for (const Fighter& fighter : view.fight.fighters) {
        if (view.standing(fighter)) {
            order.push_back(&fighter);
        }
    }
    std::ranges::stable_sort(order, {}, [&](const Fighter* fighter) {
        return fighter->mob ? 0 : view.roster.at(fighter->id).stat(Stat::Sense);
    });
    return order;
}

} // namespace hmr

#include "rules/combat/fighter_pool.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/arms.h"
#include "rules/character/roll_preview.h"
#include "rules/character/roll_setup.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"
#include "rules/combat/damage.h"
#include "rules/combat/declaring.h"
#include "rules/combat/healing.h"
#include "rules/combat/reloading.h"
#include "rules/combat/survey.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <tuple>
#include <utility>

namespace hmr {

namespace {

using Kind = Action::Kind;

SkillRef skillFor(const CombatView& view, const Fighter& fighter, const Character& character,
                  const Action& action) {
    const CombatRules::Skills& skills = view.rules.skills;
    switch (action.kind) {
    case Kind::Dodge: return {skills.dodge, {}};
    case Kind::Parry: return {skills.parry, {}};
    case Kind::Move:
    case Kind::Charge:
    case Kind::TakeCover:
    case Kind::Flee: return {fighter.mounted ? skills.ride : skills.move, {}};
    case Kind::Heal: return {skills.heal, {}};
    case Kind::Threaten: return {skills.threaten, {}};
    case Kind::Skill: return action.skill.value_or(SkillRef{skills.move, {}});
    case Kind::Revive: {
        const Character* patient = action.target ? view.roster.find(*action.target) : nullptr;
        return revivingSkill(character, patient == nullptr ? Collapse::None : patient->condition.collapse,
                             view.characters, view.rules);
    }
    case Kind::Attack:
    case Kind::DisplayKill:
    case Kind::Aim:
    case Kind::Load:
    case Kind::FixBayonet: break;
    }
    return bestSkillFor(character, view.weaponOf(fighter, action.arm), view.characters);
}

const Action* attackOf(const Fighter& fighter) {
    const auto found = std::ranges::find_if(fighter.actions, &Action::strikes);
    return found == fighter.actions.end() ? nullptr : &*found;
}

const Action* castOf(const Fighter& fighter, const Character& character) {
    const auto found = std::ranges::find_if(fighter.actions, [&](const Action& action) {
        return action.spell && findById(character.magic->spells, *action.spell) != nullptr;
    });
    return found == fighter.actions.end() ? nullptr : &*found;
}

void addWeaponNotes(Explained& modifiers, const CombatView& view, const Fighter& fighter,
                    const Action& attack) {
    const CombatRules& rules = view.rules;
    const WeaponInfo& weapon = view.weaponOf(fighter, attack.arm);
    if (weapon.yards && attack.target) {
        const int yards = view.yardsBetween(fighter, *attack.target);
        if (yards <= weapon.yards->close) {
            modifiers.add("close range", rules.closeRangeBonus, Origin::Article);
        } else if (yards > weapon.yards->normal) {
            modifiers.add("long range", -rules.longRangePenalty, Origin::Article);
        }
    }
    if (weapon.takesBayonet && fighter.bayonetFixed) {
        modifiers.add("bayonet fixed", -rules.bayonetFirePenalty, Origin::Article);
    }
    if (const Arm* arm = view.armOf(fighter, attack.arm); arm != nullptr && arm->broken) {
        modifiers.add("broken blade", -rules.brokenPenalty, Origin::Article);
    }
    if (attack.kind == Kind::DisplayKill) {
        modifiers.add("Display Kill", -rules.displayKillPenalty, Origin::Unconfirmed);
    }
    if (const Character* character = view.characterOf(fighter)) {
        addHandiness(modifiers, *character, weapon, countOf(fighter.actions) - 1);
    }
}

void addGroundNotes(std::vector<std::string>& notes, const CombatView& view, const Fighter& fighter,
                    const Action& action) {
    if (action.kind == Kind::Charge && !fighter.mob) {
        notes.emplace_back("A second set adds to the blow.");
    }
    if (!action.target || action.spread || !view.attacks(fighter, action)) {
        return;
    }
    const Fighter& target = view.fighter(*action.target);
    if (closing(view, fighter, action)) {
        notes.push_back(fmt::format("{} is out of reach, {} yards off.", view.nameOf(target),
                                    view.yardsBetween(fighter, target.id)));
    }
    if (const auto cover = coverBetween(view, fighter, target, !isMelee(view, fighter, action));
        !cover.empty()) {
        notes.push_back(capitalised(describe(view, target, cover)) + ".");
    }
}

} // namespace

bool atLongRange(const WeaponInfo& weapon, int yards, const CombatRules& rules) {
    return weapon.yards &&
           yards > (rules.armourBeyondCloseRange ? weapon.yards->close : weapon.yards->normal);
}

RollNeed rollNeed(const CombatView& view, const Fighter& fighter) {
    if (fighter.actions.empty() || !view.standing(fighter)) {
        return RollNeed::None;
    }
    const Action& first = fighter.actions.front();
    if (first.kind == Kind::Load) {
        const auto load = first.arm ? fighter.loads.find(*first.arm) : fighter.loads.end();
        return !fighter.mob && load != fighter.loads.end() && mayHasten(load->second, view.rules)
                   ? RollNeed::Optional
                   : RollNeed::None;
    }
    return first.solitary() || (first.kind == Kind::Move && fighter.actions.size() == 1) ||
                   onlyClosing(view, fighter)
               ? RollNeed::None
               : RollNeed::Required;
}

bool awaited(const CombatView& view, const Fighter& fighter) {
    return !fighter.turn.roll && rollNeed(view, fighter) != RollNeed::None;
}

Roller rollerOf(const CombatView& view, const Fighter& fighter) {
    const Edge& edge = fighter.edge;
    const Action* attack = attackOf(fighter);
    Roller roller{.bonuses = edge.bonuses,
                  .stake = edge.stake,
                  .hindrance = edge.hindrance,
                  .modifier = edge.modifier,
                  .calledFace = attack == nullptr ? std::nullopt : edge.calledFace};
    if (const Character* character = view.characterOf(fighter)) {
        roller.who = character->id;
        const Action* cast = castOf(fighter, *character);
        if (cast != nullptr) {
            const Roller caster =
                casting(*character, byId(character->magic->spells, *cast->spell), view.characters);
            std::tie(roller.spell, roller.stat, roller.skill) =
                std::tie(caster.spell, caster.stat, caster.skill);
        }
        for (const Action& action : fighter.actions) {
            if (&action == cast) {
                continue;
            }
            const SkillRef skill = skillFor(view, fighter, *character, action);
            if (roller.skill || cast != nullptr) {
                roller.alsoDoing.push_back(skill);
            } else {
                roller.skill = skill;
            }
        }
        if (roller.skill && cast == nullptr) {
            roller.stat = usualStat(*roller.skill, view.characters);
        }
        if (attack != nullptr) {
            roller.weapon = view.weaponOf(fighter, attack->arm).id;
        }
    }
    roller.aimRounds = attack == nullptr ? 0 : fighter.roundsAimed;
    return tidied(view.roster, {.roller = roller}, view.characters).roller;
}

Pool poolOf(const CombatView& view, const Fighter& fighter) {
    DiceRules limits = view.characters.dice;
    PoolDraft draft = draftOf(view.roster, rollerOf(view, fighter), view.characters);
    const Action* attack = attackOf(fighter);
    if (fighter.mob) {
        limits.mostDice = view.rules.mobs.mostDice;
        draft.base = {{{"men", fighter.mob->men, Origin::Reign}}};
        if (attack != nullptr) {
            addWeaponModifier(draft, view.weaponOf(fighter, attack->arm));
        }
    }
    if (attack != nullptr) {
        addWeaponNotes(draft.modifiers, view, fighter, *attack);
    }
    if (fighter.edge.dice) {
        draft.base = {{{"the GM’s pool", *fighter.edge.dice, Origin::Gm}}};
        draft.modifiers = {};
    }
    return settle(std::move(draft), limits);
}

bool risksMishap(const CombatView& view, const Fighter& fighter) {
    if (fighter.mob || fighter.actions.empty()) {
        return false;
    }
    const Action* attack = attackOf(fighter);
    const Arm* blade = attack == nullptr ? nullptr : view.armOf(fighter, attack->arm);
    return fighter.actions.front().kind == Kind::Load ||
           (blade != nullptr && !blade->broken && view.weaponOf(fighter, blade->id).fragile);
}

std::string mishapText(const CombatView& view, const Fighter& fighter) {
    return fmt::format("A roll with no set and no die over {} {}", view.rules.mishapFace,
                       rollNeed(view, fighter) == RollNeed::Optional ? "fouls the load" : "breaks the blade");
}

RollPrompt promptOf(const CombatView& view, const Fighter& fighter) {
    RollPrompt prompt{.key = {fighter.id, "fight"},
                      .name = view.nameOf(fighter),
                      .pool = poolOf(view, fighter),
                      .sets = countOf(fighter.actions)};
    for (const Action& action : fighter.actions) {
        prompt.what += (prompt.what.empty() ? "" : ", and ") + describe(view, fighter, action);
    }
    if (rollNeed(view, fighter) == RollNeed::Optional) {
        prompt.risks.emplace_back("The roll is optional: a set takes its width off the time.");
    }
    if (risksMishap(view, fighter)) {
        prompt.risks.push_back(mishapText(view, fighter) + ".");
    }
    for (const Action& action : fighter.actions) {
        addGroundNotes(prompt.risks, view, fighter, action);
    }
    const Character* character = view.characterOf(fighter);
    if (character == nullptr) {
        return prompt;
    }
    if (const auto cost = costOfFailure(view.roster, rollerOf(view, fighter))) {
        prompt.risks.push_back(fmt::format("Failure {}.", *cost));
    }
    if (const Action* cast = castOf(fighter, *character)) {
        const Spell& spell = byId(character->magic->spells, *cast->spell);
        prompt.risks.push_back((spell.intensity
                                    ? fmt::format("A set under Intensity {} does nothing. ", *spell.intensity)
                                    : "") +
                               needsOf(*character, spell));
        prompt.risks.push_back(view.attacks(fighter, *cast)
                                   ? fmt::format("By the app’s ruling, a hit does {}.",
                                                 damageText(weaponFrom(spell, view.rules)))
                                   : "The GM applies what it does.");
    }
    if (view.fight.round > 1 && std::ranges::count(fighter.actions, Kind::Threaten, &Action::kind) > 0) {
        prompt.risks.emplace_back("Reign allows Threaten only in the first round.");
    }
    std::ranges::move(limbWarnings(*character, view.characters), std::back_inserter(prompt.risks));
    return prompt;
}

} // namespace hmr

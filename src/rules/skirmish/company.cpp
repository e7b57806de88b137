#include "rules/skirmish/company.h"

#include "rules/character/arms.h"
#include "rules/character/skills.h"
#include "rules/combat/bleeding.h"
#include "rules/combat/healing.h"

#include <algorithm>
#include <map>
#include <optional>
#include <tuple>

namespace hmr {

namespace {

using Kind = Intent::Kind;

/// A firearm if he has one, and of those the one with which he is best.
WeaponId usualWeapon(const Character& character, const CharacterRules& characters,
                     const CombatRules& combat) {
    return std::ranges::max(weaponsOf(character, combat), {}, [&](const WeaponId& id) {
        const WeaponInfo& weapon = byId(characters.weapons, id);
        return std::tuple(weapon.yards.has_value(), id != combat.bareHands,
                          weaponPool(character, weapon, characters).dice);
    });
}

Skirmisher& seat(Skirmish& skirmish, const Character& character, const CharacterRules& characters,
                 const CombatRules& combat) {
    int free = 0;
    while (std::ranges::count(skirmish.men, free, &Skirmisher::seat) > 0) {
        ++free;
    }
    const auto place = std::ranges::lower_bound(skirmish.men, free, {}, &Skirmisher::seat);
    return *skirmish.men.insert(
        place, {.id = character.id, .seat = free, .weapon = usualWeapon(character, characters, combat)});
}

int tacticsOf(const Character& character, const CharacterRules& characters, const SkirmishRules& rules) {
    return skillDraft(character, rules.tactics.stat, SkillRef{rules.tactics.skill, {}}, characters)
        .base.total();
}

void takeCommand(const SkirmishDraft& draft, CharacterId who, Origin origin) {
    Skirmish& skirmish = draft.skirmish;
    bool commanded = false;
    for (Skirmisher& man : skirmish.men) {
        if (man.intent.kind != Kind::Lead && man.intent.kind != Kind::Rally) {
            continue;
        }
        commanded = commanded || man.bout.roll;
        man.intent = man.bout.roll ? man.intent : Intent{};
    }
    skirmish.commander = who;
    if (Skirmisher& man = draft.man(who); !commanded && !man.bout.roll) {
        man.intent = {.kind = Kind::Lead};
    }
    if (skirmish.stage != Skirmish::Stage::Setup) {
        draft.combat.say("skirmish.succession", {who}, {.origin = origin});
    }
}

} // namespace

std::vector<WeaponId> weaponsOf(const Character& character, const CombatRules& combat) {
    std::vector<WeaponId> weapons;
    for (const Arm& arm : character.arms) {
        if (!contains(weapons, arm.weapon) && arm.weapon != combat.bareHands) {
            weapons.push_back(arm.weapon);
        }
    }
    weapons.push_back(combat.bareHands);
    return weapons;
}

Skirmish newSkirmish(SkirmishId id, const Roster& roster, const CharacterRules& characters,
                     const CombatRules& combat, const SkirmishRules& rules) {
    Skirmish skirmish{.id = id, .terms = usualTerms(rules)};
    const std::vector<const Character*> party = roster.together();
    for (const Character* character : party) {
        seat(skirmish, *character, characters, combat);
    }
    if (party.empty()) {
        return skirmish;
    }
    skirmish.commander =
        std::ranges::max(party, {}, [&](const Character* character) {
            const RankInfo* rank = character->rank ? &byId(characters.ranks, *character->rank) : nullptr;
            const bool holdsRank = rank != nullptr && (rank->rankClass == RankClass::Officer ||
                                                       rank->rankClass == RankClass::Nco);
            return std::tuple(canAct(*character, characters),
                              holdsRank ? rank - characters.ranks.data() + 1 : 0,
                              tacticsOf(*character, characters, rules));
        })->id;
    byId(skirmish.men, *skirmish.commander).intent.kind = Kind::Lead;
    return skirmish;
}

void standTo(const SkirmishDraft& draft, Skirmisher& man) {
    man.enemyDice = enemyDiceOf(draft.skirmish.terms, draft.rules).total();
    for (const auto& [location, wound] : draft.combat.roster.at(man.id).wounds) {
        man.oldShock[location] = wound.shock;
    }
    bleedUntilStopped(draft.combat, man.id);
}

void standDown(const SkirmishDraft& draft, const Skirmisher& man) {
    const CombatDraft& combat = draft.combat;
    std::map<LocationId, int> taken;
    for (const auto& [location, wound] : combat.roster.at(man.id).wounds) {
        taken[location] =
            std::max(0, wound.shock - (man.oldShock.contains(location) ? man.oldShock.at(location) : 0));
    }
    combat.roster.edit(man.id, [](Character& character) { character.condition.shaken = 0; });
    if (!dead(combat.roster.at(man.id), combat.characters)) {
        catchBreath(combat, man.id, taken);
    }
}

void join(const SkirmishDraft& draft, CharacterId who) {
    if (findById(draft.skirmish.men, who) != nullptr) {
        return;
    }
    Skirmisher& man =
        seat(draft.skirmish, draft.combat.roster.at(who), draft.combat.characters, draft.combat.rules);
    if (draft.skirmish.stage != Skirmish::Stage::Setup) {
        standTo(draft, man);
        draft.combat.say("skirmish.joins", {who}, {.origin = Origin::Gm});
    }
}

void leave(const SkirmishDraft& draft, CharacterId who) {
    if (draft.skirmish.stage != Skirmish::Stage::Setup) {
        draft.combat.say("skirmish.leaves", {who}, {.origin = Origin::Gm});
        standDown(draft, draft.man(who));
    }
    forgetSkirmisher(draft.skirmish, who);
}

void leaveTheDead(const SkirmishDraft& draft) {
    if (draft.skirmish.stage != Skirmish::Stage::Setup) {
        return;
    }
    for (const Skirmisher& man : std::vector(draft.skirmish.men)) {
        if (knownDead(draft.combat.roster.at(man.id))) {
            forgetSkirmisher(draft.skirmish, man.id);
        }
    }
    passCommand(draft);
}

void forgetSkirmisher(Skirmish& skirmish, CharacterId who) {
    const auto forget = [&](std::optional<CharacterId>& id) {
        if (id == who) {
            id.reset();
        }
    };
    std::erase_if(skirmish.men, [&](const Skirmisher& man) { return man.id == who; });
    forget(skirmish.commander);
    forget(skirmish.ordersFrom);
    for (Mark& each : skirmish.marks) {
        forget(each.who);
    }
    for (Skirmisher& man : skirmish.men) {
        if (man.intent.obstacle) {
            forget(man.intent.obstacle->whom);
        }
    }
}

void appoint(const SkirmishDraft& draft, CharacterId who) {
    if (draft.skirmish.commander != who) {
        takeCommand(draft, who, Origin::Gm);
    }
}

void passCommand(const SkirmishDraft& draft) {
    const SkirmishView view = draft.view();
    const Skirmish& skirmish = draft.skirmish;
    if (skirmish.stage > Skirmish::Stage::Finale || view.commander() != nullptr ||
        (skirmish.commander && view.man(*skirmish.commander).bout.roll)) {
        return;
    }
    std::optional<CharacterId> best;
    int most = -1;
    for (const Skirmisher& man : skirmish.men) {
        const int dice =
            view.standing(man.id) ? tacticsOf(view.roster.at(man.id), view.characters, view.rules) : -1;
        if (dice > most) {
            most = dice;
            best = man.id;
        }
    }
    if (best) {
        takeCommand(draft, *best, Origin::Ours);
    }
}

} // namespace hmr

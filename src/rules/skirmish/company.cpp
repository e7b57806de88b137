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

void takeCommand(const Ground& ground, CharacterId who, Origin origin) {
    Skirmish& skirmish = ground.skirmish;
    bool commanded = false;
    for (Skirmisher& man : skirmish.men) {
        if (man.intent.kind != Kind::Lead && man.intent.kind != Kind::Rally) {
            continue;
        }
        commanded = commanded || man.bout.roll;
        man.intent = man.bout.roll ? man.intent : Intent{};
    }
    skirmish.commander = who;
    if (Skirmisher& man = ground.man(who); !commanded && !man.bout.roll) {
        man.intent = {.kind = Kind::Lead};
    }
    if (skirmish.stage != Skirmish::Stage::Setup) {
        ground.field.say("skirmish.succession", {who}, {.origin = origin});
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
    std::vector<const Character*> party = roster.present();
    std::erase_if(party, [&](const Character* character) { return dead(*character, characters); });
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

void standTo(const Ground& ground, Skirmisher& man) {
    man.enemyDice = enemyDiceOf(ground.skirmish.terms, ground.rules).total();
    for (const auto& [location, wound] : ground.field.roster.at(man.id).wounds) {
        man.oldShock[location] = wound.shock;
    }
    bleedUntilStopped(ground.field, man.id);
}

void standDown(const Ground& ground, const Skirmisher& man) {
    const Field& field = ground.field;
    std::map<LocationId, int> taken;
    for (const auto& [location, wound] : field.roster.at(man.id).wounds) {
        taken[location] =
            std::max(0, wound.shock - (man.oldShock.contains(location) ? man.oldShock.at(location) : 0));
    }
    field.roster.edit(man.id, [](Character& character) { character.condition.shaken = 0; });
    if (!dead(field.roster.at(man.id), field.characters)) {
        catchBreath(field, man.id, taken);
    }
}

void join(const Ground& ground, CharacterId who) {
    if (findById(ground.skirmish.men, who) != nullptr) {
        return;
    }
    Skirmisher& man =
        seat(ground.skirmish, ground.field.roster.at(who), ground.field.characters, ground.field.rules);
    if (ground.skirmish.stage != Skirmish::Stage::Setup) {
        standTo(ground, man);
        ground.field.say("skirmish.joins", {who}, {.origin = Origin::Gm});
    }
}

void leave(const Ground& ground, CharacterId who) {
    if (ground.skirmish.stage != Skirmish::Stage::Setup) {
        ground.field.say("skirmish.leaves", {who}, {.origin = Origin::Gm});
        standDown(ground, ground.man(who));
    }
    forgetSkirmisher(ground.skirmish, who);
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

void appoint(const Ground& ground, CharacterId who) {
    if (ground.skirmish.commander != who) {
        takeCommand(ground, who, Origin::Gm);
    }
}

void passCommand(const Ground& ground) {
    const SkirmishScene scene = ground.scene();
    const Skirmish& skirmish = ground.skirmish;
    if (skirmish.stage > Skirmish::Stage::Finale || scene.commander() != nullptr ||
        (skirmish.commander && scene.man(*skirmish.commander).bout.roll)) {
        return;
    }
    std::optional<CharacterId> best;
    int most = -1;
    for (const Skirmisher& man : skirmish.men) {
        const int dice =
            scene.standing(man.id) ? tacticsOf(scene.roster.at(man.id), scene.characters, scene.rules) : -1;
        if (dice > most) {
            most = dice;
            best = man.id;
        }
    }
    if (best) {
        takeCommand(ground, *best, Origin::Ours);
    }
}

} // namespace hmr

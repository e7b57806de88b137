#include "core/lookup.h"
#include "core/text.h"
#include "rules/cases/adapters.h"
#include "rules/character/arms.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/cannon.h"
#include "rules/combat/mobs.h"
#include "rules/combat/overrides.h"
#include "rules/combat/reloading.h"
#include "support/arena.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace hmr {

namespace {

const CombatRules& combatRules() {
    return storage::standardRulebook()->combat;
}

Json stateOf(const Character& character) {
    Json wounds = Json::object();
    for (const auto& [location, wound] : character.wounds) {
        wounds[location.text()] = {wound.shock, wound.killing};
    }
    const auto& bleeds = character.condition.bleeds;
    return {{"wounds", wounds},
            {"dead", dead(character, rules())},
            {"maimed", !character.condition.maimed.empty()},
            {"bleeding", bleeds.empty() ? Json() : Json(nameOf(bleeds.front().rate))}};
}

Json hit(const Json& given) {
    Character victim = soldier("private", "Victim");
    const Json before = given.value("wounds", Json::object());
    for (const auto& wound : before.items()) {
        victim.wounds[{wound.key()}] = {wound.value().at(0), wound.value().at(1)};
    }
    const bool behind = given.value("backpack", false);
    if (behind) {
        victim.armour = {{"pack"}};
    }
    const Set set{given.at("set").at(0), given.at("set").at(1)};
    const std::string name = given.at("weapon");
    const WeaponInfo& weapon = byId(rules().weapons, WeaponId{name});
    Character attacker = armedWith(name);
    setStat(attacker, Stat::Body, 5);
    setStat(attacker, Stat::Coordination, 5);
    attacker.arms.front().broken = given.value("broken", false);
    for (const SkillId& skill : combatRules().skills.steel) {
        setLevel(attacker, {skill, {}}, given.value("hesitant", false) ? 0 : 1, rules());
    }
    if (const int worn = given.value("worn", 0); worn > 0) {
        const LocationId location = locationAt(set.height, rules().body).id;
        const auto piece = std::ranges::find_if(rules().armour, [&](const ArmourInfo& each) {
            return each.rating == worn && each.location == location && !each.fromBehind;
        });
        victim.armour.push_back(rules().armour.at(piece - rules().armour.begin()).id);
    }
    Arena arena({attacker, victim});
    arena.make({{Game::Fight, victim.id}, "fight.any_range", false}, {},
               {given.value("long_range", false) ? weapon.yards->most : 1});
    if (weapon.grip == WeaponInfo::Grip::Fixed) {
        arena.make({{Game::Fight, attacker.id}, "fight.flag", FighterFlag::BayonetFixed});
    }
    if (weapon.afoot && !arena.fighter(0).mounted) {
        arena.make({{Game::Fight, attacker.id}, "fight.flag", FighterFlag::Mounted});
    }
    const bool defending = given.value("defending", false);
    arena.makeFirst({Game::Fight, victim.id}, defending ? "fight.dodge" : "fight.wait");
    arena.attack(0, 1, name);
    if (behind) {
        arena.make({{Game::Fight, attacker.id}, "fight.from_behind"});
    }
    if (defending) {
        arena.type(1, {"-"});
    }
    arena.type(0, {fmt::format("{}x{}", set.width, set.height)});
    arena.next();

    Json answer = stateOf(arena[1]);
    answer.update({{"shock", 0}, {"killing", 0}, {"collapse_roll", !arena.toDos().empty()}});
    for (int index = 0; index < arena.campaign().log.size(); ++index) {
        const Event& event = *arena.campaign().log.at(index);
        for (const auto& [kind, sum] : event.sums) {
            answer[kind] = sum.total();
        }
        if (event.kind.text() == "combat.hits") {
            answer["location"] = replaced(event.words.at("location"), " ", "_");
        }
    }
    return answer;
}

Json modifier(const Json& given) {
    const std::string name = given.at("weapon");
    const WeaponId id{name};
    const WeaponInfo& weapon = byId(rules().weapons, id);
    Character attacker = armedWith(name);
    setStat(attacker, Stat::Body, given.value("body", 2));
    attacker.arms.front().broken = given.value("broken", false);
    Arena arena({attacker, soldier("private", "Target")});
    arena.run([&](const CombatDraft& draft) {
        setPosition(draft, arena.id(1), given.value("yards", 0));
        draft.fighter(attacker.id).bayonetFixed =
            given.value("bayonet_fixed", weapon.grip == WeaponInfo::Grip::Fixed);
    });
    try {
        arena.attack(0, 1, name);
    } catch (const Refusal&) {
        return {{"dice", nullptr}};
    }
    const SkillRef skill = bestSkillFor(attacker, weapon, rules());
    for (int extra = 1; extra < given.value("actions", 1); ++extra) {
        arena.make({{Game::Fight, attacker.id},
                    "fight.also",
                    Action::Kind::Skill,
                    "",
                    "",
                    false,
                    "",
                    skill.skill,
                    ""});
    }
    return {{"dice", poolOf(arena.view(), arena.fighter(0)).dice - sheetPool(attacker, skill, rules()).dice}};
}

Json reload(const Json& given) {
    const std::string weapon = given.at("weapon");
    Arena arena({armedWith(weapon)});
    arena.make({{Game::Fight, arena.id(0)},
                "fight.set_load",
                arena.arm(0, weapon),
                byId(rules().weapons, WeaponId{weapon}).reload});
    arena.makeFirst({Game::Fight, arena.id(0)}, "fight.load");
    arena.type(0, {typedFaces(given.at("faces"))});
    arena.finishRound();
    const bool fouled = !arena.fighter(0).loads.empty() && !arena.fighter(0).loads.begin()->second.begun;
    while (!arena.fighter(0).loads.empty()) {
        arena.finishRound();
    }
    return {{"fouled", fouled}, {"rounds", arena.view().fight.round - 1}};
}

Json cannon(const Json& given) {
    const std::map<std::string, Shot> shots{
        {"ball", Shot::Ball}, {"grape", Shot::Grape}, {"shell", Shot::Shell}};
    const auto& guns = combatRules().cannon.guns;
    Arena arena({soldier("private", "Victim")});
    const Shot shot = shots.at(given.at("shot"));
    const auto gun =
        std::ranges::find(guns, countOf(given.at("faces")), &CombatRules::Gun::dice) - guns.begin();
    arena.make({{Game::Fight, arena.id(0)}, "care.cannon"}, {},
               {static_cast<int>(shot) + (shot == Shot::Shell ? static_cast<int>(gun) : 0), 1,
                typedFaces(given.at("faces"))});
    return stateOf(arena[0]);
}

} // namespace

void addCombatAdapters(Adapters& adapters) {
    adapters["combat.hit"] = hit;
    adapters["combat.modifier"] = modifier;
    adapters["combat.reload"] = reload;
    adapters["combat.cannon"] = cannon;
    adapters["combat.mob"] = [](const Json& given) {
        Json sets = Json::array();
        for (const Set set : mobSets(Roll(given.at("faces").get<std::vector<int>>()), combatRules())) {
            sets.push_back({set.width, set.height});
        }
        return Json{{"sets", sets}};
    };
}

} // namespace hmr

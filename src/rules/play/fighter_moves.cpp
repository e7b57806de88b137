#include "core/text.h"
#include "rules/combat/mobs.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/round.h"
#include "rules/combat/wounding.h"
#include "rules/play/seated.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

void addRanges(const MoveList& list, const Fighter& fighter) {
    for (const bool wholeSide : {false, true}) {
        const MoveList yards = wholeSide ? list.submenu("Range of the whole side", 's')
                                         : list.submenu("Range from the party’s line", 'r');
        const auto rule = [wholeSide, id = fighter.id, camp = fighter.camp](int distance) {
            return [=](const CombatDraft& draft) {
                for (const Fighter& each : draft.fight().fighters) {
                    if (wholeSide ? each.camp == camp : each.id == id) {
                        setPosition(draft, each.id, distance);
                    }
                }
            };
        };
        for (const int distance : {0, 5, 10, 20, 25, 50, 80, 100, 150, 200, 300, 400}) {
            yards.add({"fight.range", wholeSide, distance}, fmt::format("{} yards", distance), rule(distance))
                .ticked(fighter.position.x == distance);
        }
        yards
            .add({"fight.any_range", wholeSide}, "Another…",
                 [rule](const Arguments& given) { return rule(given.get<int>()); })
            .asking({{"Yards from the party’s line", fighter.position.x, -mostYards, mostYards}})
            .undo("set the range");
    }
}

void addFlag(const MoveList& list, const Fighter& fighter, FighterFlag flag, const char* label) {
    list.add({"fight.flag", flag}, label, with(toggleFlag, fighter.id, flag)).ticked(hasFlag(fighter, flag));
}

void addLoads(const MoveList& list, const CombatView& view, const Fighter& fighter) {
    for (const Arm& arm : view.armsOf(fighter)) {
        const WeaponInfo& weapon = view.weaponOf(fighter, arm.id);
        const bool another = std::ranges::find(view.armsOf(fighter), arm.weapon, &Arm::weapon)->id != arm.id;
        const MoveList rounds =
            list.submenu((another ? "Load of the other " : "Load of the ") + weapon.name, 'l');
        const int now = fighter.loads.contains(arm.id) ? fighter.loads.at(arm.id).roundsLeft : 0;
        for (int left = 0; weapon.reload > 0 && left <= weapon.reload; ++left) {
            rounds
                .add({"fight.set_load", arm.id, left},
                     left == 0 ? "Loaded" : counted(left, "round", "rounds") + " to go",
                     with(setLoad, fighter.id, arm.id, left))
                .ticked(left == now);
        }
    }
    addFlag(list, fighter, FighterFlag::BayonetFixed, "Bayonet fixed");
}

void addMobRulings(const MoveList& list, const CombatView& view, FighterId id, const Mob& mob) {
    list.submenu("Threat", 't')
        .numbers("fight.threat", {1, view.rules.mobs.highestThreat}, mob.threat,
                 [&](int rating) { return with(setMob, id, mob.men, rating); });
    list.add("fight.men", "Men standing…",
             [id, threat = mob.threat](const Arguments& given) {
                 return with(setMob, id, given.get<int>(), threat);
             })
        .asking({{"Men standing", mob.men, 0, mostMen}})
        .undo("set a mob’s strength");
    list.submenu("A Morale Attack of", 'm').numbers("fight.morale", {1, dieFaces}, {}, [&](int rating) {
        return with(moraleAttack, id, rating);
    });
}

} // namespace

void addFighterRulings(const MoveList& outer, const CombatView& view, const Fighter& fighter) {
    const MoveList list = outer.named("rulings").section(view.nameOf(fighter));
    const FighterId id = fighter.id;
    const Character* character = view.characterOf(fighter);
    addRanges(list, fighter);
    const MoveList pool = list.submenu("Pool this round", 'p');
    for (int dice = -1; dice <= (fighter.mob ? view.rules.mobs.mostDice : view.characters.dice.mostDice);
         ++dice) {
        Edge edge = fighter.edge;
        edge.dice = dice < 0 ? std::nullopt : std::optional(dice);
        pool.add({"fight.pool", dice}, dice < 0 ? "By the rules" : fmt::format("{}d", dice),
                 with<CombatDraft>(setEdge, id, edge))
            .ticked(edge == fighter.edge);
    }
    addLoads(list.named("fight.loads"), view, fighter);
    addFlag(list, fighter, FighterFlag::Mounted, "Mounted");
    addFlag(list, fighter, FighterFlag::Hidden, "Hidden");
    addFlag(list, fighter, FighterFlag::OtherSide, "Against the party");
    addFlag(list, fighter, FighterFlag::Exposed, "No cover from the ground");
    if (fighter.quit != Quit::No) {
        list.add("fight.rejoin", "Back in the fight", with(rejoin, id));
    }
    if (character == nullptr) {
        addMobRulings(list, view, id, *fighter.mob);
        addCannon(outer, id);
    } else {
        const MoveList cover = list.submenu("Cover hides the", 'c');
        for (const LocationInfo& location : view.bodyOf(id)) {
            cover.add({"fight.cover", location.id}, location.part.name, with(toggleCover, id, location.id))
                .ticked(contains(fighter.cover, location.id));
        }
        if (!fighter.actions.empty() && fighter.actions.front().kind == Action::Kind::Load) {
            list.add("fight.startle", "Startled while loading", with(startle, id));
        }
        addCare(list.submenu("Wounds, death and healing", 'w'), *character);
    }
    const MoveList last = list.section();
    last.add("fight.rename", "Rename…",
             [id](const Arguments& given) { return with(renameFighter, id, given.get<std::string>()); })
        .asking({{"Name", character == nullptr ? fighter.mob->name : character->name, 1}})
        .undo("rename a fighter");
    last.add("fight.remove", "Remove from the fight", with<CombatDraft>(leave, id));
    if (character != nullptr && character->role == Role::Party) {
        last.add("fight.retire", "Retire from play", setRole(id, Role::Retired));
    }
}

} // namespace hmr

#include "core/text.h"
#include "rules/play/move_list.h"
#include "rules/play/realm_moves.h"
#include "rules/realm/field_plan.h"
#include "rules/realm/marches.h"
#include "rules/realm/nobility.h"
#include "rules/realm/provinces.h"
#include "rules/realm/sieges.h"
#include "rules/realm/stations.h"
#include "rules/realm/wars.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

Added addRealmTask(const MoveList& list, const RealmTask& task) {
    const auto named = [&](const char* name) {
        return Named(name, task.realm, task.other, task.province, task.area);
    };
    const auto add = [&](const char* name, const Effect& effect) {
        return list.add(named(name), task.text, effect).undo(task.text);
    };
    switch (task.kind) {
    case RealmTask::Kind::Revolt: return add("realm.revolt", with(rollRevolt, task.province));
    case RealmTask::Kind::Militia: return add("realm.militia", with(callMilitia, task.realm));
    case RealmTask::Kind::Corruption: return add("realm.governor", with(rollCorruption, task.province));
    case RealmTask::Kind::Rebels: return add("realm.rebels", with(fightRebels, task.province));
    case RealmTask::Kind::Geese: return add("realm.geese", with(raiseGeese, task.realm, task.other));
    case RealmTask::Kind::Besiege: return add("realm.besiege", with(laySiege, task.army));
    case RealmTask::Kind::SiegeDays: return add("realm.siege_days", with(passSiegeWeek, task.area));
    case RealmTask::Kind::Battle: break;
    }
    return addFieldResult(list, named("realm.battle"), task.area);
}

void listWeek(const MoveList& list, const RealmView& view) {
    const std::vector<RealmTask> tasks = tasksOf(view);
    for (const RealmTask& task : tasks) {
        addRealmTask(list, task).due(task.required ? Due::Now : Due::Later);
    }
    for (const RealmTask& task : tasks) {
        if (task.kind == RealmTask::Kind::Battle) {
            addMeetings(list, task.area, Due::Later);
        }
    }
    addNextWeek(list);
}

void listArea(const MoveList& list, const RealmView& view, const Area& area) {
    const AreaId id = area.id;
    const auto holder = view.holderOf(area);
    auto realms = rowsWhere(view.theatre.realms, [](const Realm&) { return true; });
    std::ranges::stable_partition(realms, [&](const Realm* realm) { return realm->id == holder; });
    for (const Realm* realm : realms) {
        list.add({"realm.form_army", realm->id}, "Form an army of " + titleOf(*realm),
                 with(takeTheField, realm->id, id))
            .aside(counted(countOf(unitsAtHome(view, realm->id, id)), "unit", "units"))
            .undo("form an army");
    }
    const MoveList word = list.section("By the GM’s ruling");
    const MoveList ground = word.submenu("Held by");
    for (const Realm& realm : view.theatre.realms) {
        ground
            .add({"realm.ground", realm.id}, titleOf(realm),
                 editTheatre({}, [id, to = realm.id](Theatre& theatre) { theatre.crossed[id] = to; }))
            .ticked(realm.id == holder)
            .ruling(titleOf(area), "it is the ground of " + titleOf(realm));
    }
    if (const auto owner = view.ownerOf(area)) {
        word.add("realm.call_militia", "Call out the militia", with(callMilitia, *owner));
    }
    if (!view.armiesIn(id).empty()) {
        addFieldResult(word, "realm.enter_battle", id);
    }
}

void listCommanders(const MoveList& list, const RealmView& view, const FieldArmy& army) {
    for (const Commander& commander : commandersOf(view, army.realm)) {
        Objections objections;
        for (const FieldArmy& other : view.theatre.armies) {
            addIf(objections,
                  other.id != army.id && other.realm == army.realm && other.leader == commander.leader,
                  fmt::format("{} commands {} already.", commander.name, titleOf(other)));
        }
        list.add({"realm.commander", commander.leader.city, commander.leader.province}, commander.name,
                 marking(&Theatre::armies, army.id, &FieldArmy::leader, commander.leader))
            .aside(std::string(commander.command))
            .ticked(commander.leader == army.leader)
            .objecting(objections)
            .ruling(titleOf(army), commander.name + " commands it")
            .undo("appoint a commander");
    }
}

void listArmyOrders(const MoveList& list, const RealmView& view, const FieldArmy& army) {
    const FieldArmyId id = army.id;
    if (findById(view.theatre.sieges, army.area) == nullptr) {
        list.add("realm.lay_siege", "Lay siege", with(laySiege, id));
    }
    list.add("realm.dig_in", "Engineers build works", with(digIn, id));
    list.add("realm.bridge", "Pioneers build a bridge", with(beginBridge, id));
    if (const int units = countOf(unitsAtHome(view, army.realm, army.area)); units > 0) {
        list.add("realm.gather", "Gather the units at home", with(gather, id))
            .aside(counted(units, "unit", "units"));
    }
    for (const FieldArmy* other : view.armiesIn(army.area)) {
        if (other->id != id && other->realm == army.realm) {
            list.add({"realm.join", other->id}, "Take in " + titleOf(*other),
                     with(joinArmies, id, other->id));
        }
    }
    listCommanders(list.submenu("Commander"), view, army);
    addAreaMoves(
        list.submenu("By the GM’s ruling, put it in"), "realm.place", [](const Area&) { return true; },
        [id](AreaId at) {
            return [id, at](const RealmDraft& draft) {
                draft.say("realm.placed", {titleOf(draft.army(id)), titleOf(draft.view().area(at))},
                          {.origin = Origin::Gm});
                arrive(draft, id, at);
            };
        },
        "place an army");
    if (army.hungry) {
        list.add("realm.waive", "Waive its want of supply",
                 editTheatre({},
                             [id](Theatre& theatre) {
                                 FieldArmy& fed = byId(theatre.armies, id);
                                 fed.hungry = fed.cutOff = false;
                             }))
            .ruling(titleOf(army));
    }
    list.add("realm.stand_down", "Send its units home", with(standDown, id));
}

/// The army's menu offers the neighbouring areas. A march to any other is listed for a drag on the map.
void listArmy(const MoveList& list, const RealmView& view, const FieldArmy& army) {
    const auto offer = [&](const MoveList& place, const Area& to) {
        place.add({"realm.march", to.id}, titleOf(to), with(march, army.id, to.id))
            .undo("march to " + titleOf(to));
    };
    const MoveList menu = list.named("realm.army");
    const MoveList marches = menu.section(army.marches == 1 ? "Roll to march on to" : "March to");
    const std::vector<const Area*> near = neighboursOf(view.atlas(), army.area);
    for (const Area* area : near) {
        offer(marches, *area);
    }
    listArmyOrders(menu.section(), view, army);
    for (const Area& area : view.atlas().areas) {
        if (area.id != army.area && !contains(near, &area)) {
            offer(list, area);
        }
    }
}

} // namespace

void realmWarMoves(const MovesWanted& wanted) {
    const RealmView view = theatreOf(wanted.campaign);
    if (const auto list = wanted.about(); list && !view.theatre.realms.empty()) {
        listWeek(*list, view);
    }
    if (wanted.only == About(Game::Realms)) {
        return;
    }
    wanted.aboutEach(view.theatre.armies, listArmy, view);
    for (const Area& area : view.atlas().areas) {
        if (const auto list = wanted.about("area", area.id)) {
            listArea(*list, view, area);
        }
        if (const auto list = wanted.about("field", area.id)) {
            list->add("realm.draw_field", "Draw the battlefield", with(planField, area.id))
                .due(findById(view.theatre.plans, area.id) == nullptr ? Due::Now : Due::No);
        }
    }
}

} // namespace hmr

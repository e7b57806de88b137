#include "rules/realm/week.h"

#include "core/text.h"
#include "rules/realm/provinces.h"
#include "rules/realm/sieges.h"
#include "rules/realm/supply.h"
#include "rules/realm/wars.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

void addRealmTasks(std::vector<RealmTask>& tasks, const RealmScene& scene, const Realm& realm) {
    for (const Province* province : scene.provincesOf(realm.id)) {
        if (province->rebels > 0) {
            tasks.push_back(
                {.kind = RealmTask::Kind::Rebels,
                 .text = fmt::format("Rebels in {}: {}", titleOf(*province), rebelsText(*province)),
                 .province = province->id});
        } else if (!province->rolledRevolt && timesIn(province, Bane::Rebellious) > 0 &&
                   scene.atWar(realm.id)) {
            tasks.push_back({.kind = RealmTask::Kind::Revolt,
                             .text = titleOf(*province) + " may revolt",
                             .province = province->id});
        }
    }
    if (realm.invadedAt && !realm.calledMilitia &&
        raisesMilitia(scene.province(scene.area(*realm.invadedAt).province))) {
        tasks.push_back({.kind = RealmTask::Kind::Militia,
                         .text = titleOf(realm) + " calls out its militia",
                         .realm = realm.id});
    }
    for (const Realm& other : scene.theatre.realms) {
        if (scene.foes(realm.id, other.id) && geeseLeft(scene, other.id) > 0) {
            tasks.push_back(
                {.kind = RealmTask::Kind::Geese,
                 .text = fmt::format("{} may raise the Wild Geese of {}", titleOf(realm), titleOf(other)),
                 .realm = realm.id,
                 .other = other.id});
        }
    }
}

void addArmyTasks(std::vector<RealmTask>& tasks, const RealmScene& scene, const FieldArmy& army) {
    const Area& area = scene.area(army.area);
    if (findById(scene.theatre.sieges, area.id) != nullptr || scene.corpsOf(army.id).empty()) {
        return;
    }
    const auto addOnce = [&](const RealmTask& task) {
        if (std::ranges::count(tasks, task.text, &RealmTask::text) == 0) {
            tasks.push_back(task);
        }
    };
    if (scene.foes(army.realm, scene.holderOf(area)) && scene.isFortress(area)) {
        addOnce({.kind = RealmTask::Kind::Besiege,
                 .text = fmt::format("{} may besiege {}", titleOf(scene.realm(army.realm)), titleOf(area)),
                 .area = area.id,
                 .army = army.id});
    }
    if (scene.facesEnemy(army.realm, area.id) && !contains(scene.theatre.fought, area.id)) {
        for (const Province* province : suspectsIn(scene, area.id)) {
            addOnce({.kind = RealmTask::Kind::Corruption,
                     .text = "Roll for the governor of " + titleOf(*province),
                     .province = province->id});
        }
        addOnce({.kind = RealmTask::Kind::Battle,
                 .text = "The result of the battle of " + titleOf(area),
                 .area = area.id});
    }
}

} // namespace

std::vector<RealmTask> tasksOf(const RealmScene& scene) {
    std::vector<RealmTask> tasks;
    for (const Realm& realm : scene.theatre.realms) {
        addRealmTasks(tasks, scene, realm);
    }
    for (const FieldArmy& army : scene.theatre.armies) {
        addArmyTasks(tasks, scene, army);
    }
    for (const Siege& siege : scene.theatre.sieges) {
        if (const int left = scene.rules.figures.siegeDays - siege.daysThisWeek; left > 0) {
            tasks.push_back({.kind = RealmTask::Kind::SiegeDays,
                             .text = fmt::format("The siege of {} has {} left", titleOf(scene.area(siege.id)),
                                                 counted(left, "day", "days")),
                             .area = siege.id});
        }
    }
    std::ranges::stable_sort(tasks, {}, &RealmTask::kind);
    return tasks;
}

std::vector<std::string> remindersOf(const RealmScene& scene) {
    std::vector<std::string> lines;
    for (const FieldArmy& army : scene.theatre.armies) {
        const Province* province = scene.province(scene.area(army.area).province);
        addIf(lines, army.hungry, titleOf(army) + " must head for supply, or has 1 less morale.");
        addIf(lines,
              timesIn(province, Bane::Disloyal) > 0 && province->realm == army.realm &&
                  scene.atWar(army.realm),
              "The enemy has good scouting of " + titleOf(army) + ".");
    }
    return lines;
}

void perform(const RealmDraft& draft, const RealmTask& task) {
    switch (task.kind) {
    case RealmTask::Kind::Revolt: return rollRevolt(draft, task.province);
    case RealmTask::Kind::Militia: return callMilitia(draft, task.realm);
    case RealmTask::Kind::Corruption: return rollCorruption(draft, task.province);
    case RealmTask::Kind::Battle: throw Refusal("A battle’s result needs the journal.");
    case RealmTask::Kind::Geese: return raiseGeese(draft, task.realm, task.other);
    case RealmTask::Kind::Rebels: return fightRebels(draft, task.province);
    case RealmTask::Kind::Besiege: return laySiege(draft, task.army);
    case RealmTask::Kind::SiegeDays:
        while (byId(draft.theatre.sieges, task.area).daysThisWeek < draft.rules.figures.siegeDays) {
            passSiegeDay(draft, task.area);
        }
    }
}

void nextWeek(const RealmDraft& draft) {
    const RealmScene scene = draft.scene();
    Theatre& theatre = draft.theatre;
    Objections objections;
    for (const RealmTask& task : tasksOf(scene)) {
        addIf(objections, task.required(), fmt::format("Still due: {}.", task.text));
    }
    heed(draft.context, objections);
    for (const RealmTask& task : tasksOf(scene)) {
        if (task.kind == RealmTask::Kind::SiegeDays) {
            perform(draft, task);
        }
    }
    theatre.week = std::min(mostInLongTally, theatre.week + 1);
    theatre.fought.clear();
    draft.say("realm.week", {}, {.numbers = {{"week", theatre.week}}, .origin = Origin::DukeElectorKing});
    for (Province& province : theatre.provinces) {
        province.rolledRevolt = false;
        province.cheated.reset();
    }
    for (Siege& siege : theatre.sieges) {
        siege.daysThisWeek = 0;
    }
    const auto lines = supplyLines(scene);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        FieldArmy& army = theatre.armies[index];
        army.began = army.area;
        army.marches = 0;
        army.die.reset();
        army.cutOff = army.hungry = lines[index].empty();
        if (army.cutOff) {
            draft.say("realm.cut_off", {titleOf(army)});
        }
        if (std::exchange(army.bridging, false)) {
            theatre.bridged.push_back(army.area);
            draft.say("realm.bridged", {titleOf(army), titleOf(scene.area(army.area))},
                      {.origin = Origin::Ours});
        }
    }
}

} // namespace hmr

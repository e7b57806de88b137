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

void addRealmTasks(std::vector<RealmTask>& tasks, const RealmView& view, const Realm& realm) {
    for (const Province* province : view.provincesOf(realm.id)) {
        if (province->rebels > 0 && !province->rebelsFought) {
            const bool troops = std::ranges::any_of(view.theatre.armies, [&](const FieldArmy& army) {
                return army.realm == realm.id && view.area(army.area).province == province->id &&
                       !view.corpsOf(army.id).empty();
            });
            tasks.push_back(
                {.kind = RealmTask::Kind::Rebels,
                 .text = fmt::format("Rebels in {}: {}", titleOf(*province), rebelsText(*province)),
                 .province = province->id,
                 .required = troops});
        } else if (province->rebels == 0 && !province->rolledRevolt &&
                   timesIn(province, Bane::Rebellious) > 0 && view.atWar(realm.id)) {
            tasks.push_back({.kind = RealmTask::Kind::Revolt,
                             .text = titleOf(*province) + " may revolt",
                             .province = province->id,
                             .required = true});
        }
    }
    if (realm.invadedAt && !realm.calledMilitia &&
        raisesMilitia(view.province(view.area(*realm.invadedAt).province))) {
        tasks.push_back({.kind = RealmTask::Kind::Militia,
                         .text = titleOf(realm) + " calls out its militia",
                         .realm = realm.id,
                         .area = *realm.invadedAt,
                         .required = true});
    }
    for (const Realm& other : view.theatre.realms) {
        if (view.foes(realm.id, other.id) && geeseLeft(view, other.id) > 0) {
            tasks.push_back(
                {.kind = RealmTask::Kind::Geese,
                 .text = fmt::format("{} may raise the Wild Geese of {}", titleOf(realm), titleOf(other)),
                 .realm = realm.id,
                 .other = other.id});
        }
    }
}

void addArmyTasks(std::vector<RealmTask>& tasks, const RealmView& view, const FieldArmy& army) {
    const Area& area = view.area(army.area);
    const Siege* siege = findById(view.theatre.sieges, area.id);
    // A siege takes the place of a battle, unless an army has marched to relieve one of an earlier week.
    const bool relieving =
        view.besieged(army.realm, area.id) && army.marches > 0 && siege->days > siege->daysThisWeek;
    if ((siege != nullptr && !relieving) || view.corpsOf(army.id).empty()) {
        return;
    }
    const auto addOnce = [&](const RealmTask& task) {
        if (std::ranges::none_of(tasks, [&](const RealmTask& other) {
                return other.kind == task.kind && other.realm == task.realm &&
                       other.province == task.province && other.area == task.area;
            })) {
            tasks.push_back(task);
        }
    };
    if (siege == nullptr && view.foes(army.realm, view.holderOf(area)) && view.isFortress(area)) {
        addOnce({.kind = RealmTask::Kind::Besiege,
                 .text = fmt::format("{} may besiege {}", titleOf(view.realm(army.realm)), titleOf(area)),
                 .realm = army.realm,
                 .area = area.id,
                 .army = army.id});
    }
    if (view.facesEnemy(army.realm, area.id) && !contains(view.theatre.fought, area.id)) {
        for (const Province* province : suspectsIn(view, area.id)) {
            addOnce({.kind = RealmTask::Kind::Corruption,
                     .text = "Roll for the governor of " + titleOf(*province),
                     .province = province->id,
                     .required = true});
        }
        addOnce({.kind = RealmTask::Kind::Battle,
                 .text = "The result of the battle of " + titleOf(area),
                 .area = area.id,
                 .required = true});
    }
}

} // namespace

std::vector<RealmTask> tasksOf(const RealmView& view) {
    std::vector<RealmTask> tasks;
    for (const Realm& realm : view.theatre.realms) {
        addRealmTasks(tasks, view, realm);
    }
    for (const FieldArmy& army : view.theatre.armies) {
        addArmyTasks(tasks, view, army);
    }
    for (const Siege& siege : view.theatre.sieges) {
        if (const int left = view.rules.figures.siegeDays - siege.daysThisWeek; left > 0) {
            tasks.push_back({.kind = RealmTask::Kind::SiegeDays,
                             .text = fmt::format("The siege of {} has {} left", titleOf(view.area(siege.id)),
                                                 counted(left, "day", "days")),
                             .area = siege.id});
        }
    }
    std::ranges::stable_sort(tasks, {},
                             [](const RealmTask& task) { return std::pair(!task.required, task.kind); });
    return tasks;
}

Objections objectionsToBattle(const RealmView& view, AreaId area) {
    Objections objections;
    addIf(objections, contains(view.theatre.fought, area), "A battle has been fought here this week.");
    addIf(objections,
          std::ranges::none_of(view.armiesIn(area),
                               [&](const FieldArmy* army) { return view.facesEnemy(army->realm, area); }),
          "No enemies face each other here.");
    const auto suspects = suspectsIn(view, area);
    for (const RealmTask& task : tasksOf(view)) {
        addIf(objections,
              (task.kind == RealmTask::Kind::Militia && task.area == area) ||
                  (task.kind == RealmTask::Kind::Corruption &&
                   contains(suspects, view.province(task.province))),
              fmt::format("Still due: {}.", task.text));
    }
    return objections;
}

std::vector<std::string> remindersOf(const RealmView& view) {
    std::vector<std::string> lines;
    for (const FieldArmy& army : view.theatre.armies) {
        const Province* province = view.province(view.area(army.area).province);
        const std::string waiting =
            fmt::format("{} has had its battle this week. The armies there meet again next week.",
                        titleOf(view.area(army.area)));
        addIf(lines,
              contains(view.theatre.fought, army.area) && view.facesEnemy(army.realm, army.area) &&
                  !contains(lines, waiting),
              waiting);
        addIf(lines, army.hungry, titleOf(army) + " must head for supply, or has 1 less morale.");
        addIf(lines,
              timesIn(province, Bane::Disloyal) > 0 && province->realm == army.realm &&
                  view.atWar(army.realm),
              "The enemy has good scouting of " + titleOf(army) + ".");
    }
    return lines;
}

void nextWeek(const RealmDraft& draft) {
    const RealmView view = draft.view();
    Theatre& theatre = draft.theatre;
    Objections objections;
    for (const RealmTask& task : tasksOf(view)) {
        addIf(objections, task.required, fmt::format("Still due: {}.", task.text));
    }
    confirmOverride(draft.context, objections);
    raiseAbandonedSieges(draft);
    for (const Siege& siege : theatre.sieges) {
        passSiegeWeek(draft, siege.id);
    }
    theatre.week = std::min(mostInLongTally, theatre.week + 1);
    theatre.fought.clear();
    theatre.meetings.clear();
    draft.say("realm.week", {}, {.numbers = {{"week", theatre.week}}, .origin = Origin::DukeElectorKing});
    for (Province& province : theatre.provinces) {
        province.rolledRevolt = province.rebelsFought = false;
        province.cheated.reset();
    }
    for (Siege& siege : theatre.sieges) {
        siege.daysThisWeek = 0;
        siege.foughtToday = false;
    }
    const auto lines = supplyLines(view);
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
            draft.say("realm.bridged", {titleOf(army), titleOf(view.area(army.area))},
                      {.origin = Origin::Ours});
        }
    }
}

} // namespace hmr

#pragma once

#include "rules/realm/realm_draft.h"

#include <string>
#include <vector>

namespace hmr {

/// Something that this week calls for.
struct RealmTask {
    enum class Kind { Revolt, Militia, Corruption, Battle, Rebels, Geese, Besiege, SiegeDays };

    Kind kind = Kind::Revolt;
    std::string text;
    /// The task uses whichever of these ids apply to its kind.
    RealmId realm;
    RealmId other;
    ProvinceId province;
    AreaId area;
    FieldArmyId army;
    /// If true, the week cannot end until this task is done.
    bool required = false;
};

std::vector<RealmTask> tasksOf(const RealmView& view);
/// Returns the objections to entering the result of a battle in this area now.
Objections objectionsToBattle(const RealmView& view, AreaId area);
/// Returns reminders for the players, such as "The enemy has good scouting of the troops in Galicia."
std::vector<std::string> remindersOf(const RealmView& view);
/// Starts the next week, and finds the armies that begin it without supply.
void nextWeek(const RealmDraft& draft);

} // namespace hmr

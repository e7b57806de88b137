#pragma once

#include "rules/realm/realm_draft.h"

#include <string>
#include <vector>

namespace hmr {

/// Something that this week calls for.
struct RealmTask {
    enum class Kind { Revolt, Militia, Corruption, Battle, Geese, Rebels, Besiege, SiegeDays };

    Kind kind = Kind::Revolt;
    std::string text;
    /// Whichever of these it concerns.
    RealmId realm;
    RealmId other;
    ProvinceId province;
    AreaId area;
    FieldArmyId army;

    /// Otherwise the week can end without it.
    bool required() const { return kind <= Kind::Battle; }
};

std::vector<RealmTask> tasksOf(const RealmView& view);
/// What the players should know: "The enemy has good scouting of the troops in Galicia."
std::vector<std::string> remindersOf(const RealmView& view);
/// Any but a battle, whose result goes in the journal. The siege days that are left are all passed.
void perform(const RealmDraft& draft, const RealmTask& task);
/// Finds who begins the next one with no supply.
void nextWeek(const RealmDraft& draft);

} // namespace hmr

#pragma once

#include "rules/commands/command.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

// Where the realms' armies meet, the battle can be fought in another game and its result brought back. All of
// it is our ruling.

namespace hmr {

struct FieldResult {
    std::optional<RealmId> victor;
    /// The strength that each unit lost in this battle.
    std::map<CorpsId, int> losses;
    /// The units of which what was left was taken prisoner.
    std::set<CorpsId> taken;
};

/// Returns the realms that have an army in the area.
std::vector<const Realm*> realmsIn(const Theatre& theatre, AreaId area);

// Each of these sets up its game for the area's armies. `first` is as in `Meeting`.
void meetInBattle(Campaign& campaign, Context& context, AreaId area, RealmId first);
void meetInSkirmish(Campaign& campaign, Context& context, AreaId area, RealmId first);
void meetAsWarbands(Campaign& campaign, Context& context, AreaId area, RealmId first, WarbandId its,
                    WarbandId other);

/// Returns the result of the game in which the area's battle has been fought, or none if there is none yet.
std::optional<FieldResult> resultFought(const Campaign& campaign, AreaId area);

/// Applies the losses, the prisoners, the retreat and the generals' fates, and writes the account.
void enterFieldResult(Campaign& campaign, Context& context, AreaId area, const FieldResult& result);

} // namespace hmr

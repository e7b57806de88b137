#pragma once

#include "rules/commands/command.h"

#include <vector>

namespace hmr {

/// A stretch of the campaign's time.
struct Interval {
    int minutes = 0;
    /// Only whole days of rest count.
    bool resting = false;
    /// If true, the app rolls Vigor against bleeding and infection, and Vigor and Healing for each day of
    /// rest. Otherwise bleeding and infection go on the to-do line, and the players roll for healing.
    bool appRolls = false;
    /// The men who are on duty while the others rest.
    std::vector<CharacterId> onDuty;
};

/// Passes time as one step: wounds bleed and mend, and the Companies' months end.
Command passInterval(const Interval& interval);

/// Corrects the date. No time passes, so nobody bleeds or heals and no month ends.
Command setDate(Moment now);

/// Runs the month's end, for Companies and careers, once for each month that has ended since `before`.
void turnMonths(Campaign& campaign, Moment before, Context& context);

} // namespace hmr

#pragma once

#include "rules/commands/command.h"

// The party and the realms move on the campaign's one calendar.

namespace hmr {

/// Puts the party at the town. If it comes from another, that takes so many days.
void marchParty(Campaign& campaign, Context& context, const TownId& to, int days);
/// Objects if every man of the party is down, lame in both legs or a prisoner.
Objections objectionsToMarching(const Campaign& campaign);

/// Returns the real war's events of the last three months, if the campaign shows them.
std::vector<const HistoricEvent*> recentHistory(const Campaign& campaign);

/// Ends the realms' week, and passes whatever the calendar has left of it.
void passWeek(Campaign& campaign, Context& context, bool resting);

} // namespace hmr

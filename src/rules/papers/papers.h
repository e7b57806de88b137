#pragma once

#include "core/report.h"
#include "rules/campaign/campaign.h"
#include "rules/combat/combat_view.h"

#include <map>
#include <string>
#include <vector>

namespace hmr {

// What can be printed, other than the journal.

Report sheetsReport(const Campaign& campaign, const std::vector<const Character*>& characters);
Report blankSheetReport(const Campaign& campaign);
/// Returns the party's sheets.
Report partySheets(const Campaign& campaign);
Report everyonesSheets(const Campaign& campaign);

/// Returns two pages of the rules in force, with the house rules and tables.
Report gmScreen(const Campaign& campaign);

Report partySummary(const Campaign& campaign);

/// Returns a sheet for each Company that still stands, with its muster roll.
Report companySheets(const Campaign& campaign);

/// Returns each battle's brigade cards, followed by the quick reference sheet.
Report brigadePapers(const Campaign& campaign);
Report warbandPapers(const Campaign& campaign);
/// Returns each realm's army list, and each battlefield that has been drawn.
Report realmPapers(const Campaign& campaign);
Report battlefieldPapers(const Campaign& campaign);

/// Returns paper on which to run a skirmish with no computer.
Report blankSkirmishTracker(const Campaign& campaign);

/// The keys that stand for the men, on paper as in the window.
using FighterKeys = std::map<FighterId, std::string>;

/// Returns a printable record of the current fight and skirmish, including hidden enemies. A man who
/// has no key is given a number from 10 up.
Report presentFights(const Campaign& campaign, FighterKeys keys = {});

/// Returns the fight's ground for paper: a plan with a scale, its legend, and the ranges between the sides.
std::vector<Report::Block> groundOnPaper(const CombatView& view, const Pictures& pictures,
                                         const FighterKeys& keys);

} // namespace hmr

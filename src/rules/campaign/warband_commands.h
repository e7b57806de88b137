#pragma once

#include "core/report.h"
#include "rules/campaign/command.h"
#include "rules/warband/parties.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

Command addWarband(WarbandId id);
Command editWarband(WarbandId id, std::string label, std::function<void(Warband&)> change,
                    std::string mergeKey = {});
Command deleteWarband(WarbandId id);

Command beginEncounter(WarbandId first, WarbandId second);
/// Returns a view of the current encounter, or refuses the command if there is none.
EncounterView encounterOf(const Campaign& campaign);
Command inEncounter(std::string label, std::function<void(const WarbandDraft&)> rule);
/// Ends the encounter, and writes its account in the journal.
Command endEncounter(std::optional<int> victor, NoteId note);
Report warbandPapers(const Campaign& campaign);

} // namespace hmr

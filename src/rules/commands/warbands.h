#pragma once

#include "rules/campaign/views.h"
#include "rules/commands/command.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

Command addWarband(WarbandId id);
Command editWarband(WarbandId id, std::string label, std::function<void(Warband&)> change,
                    std::string mergeKey = {});
Command deleteWarband(WarbandId id);

Command beginEncounter(WarbandId first, WarbandId second);
Command inEncounter(std::string label, std::function<void(const WarbandDraft&)> rule);
/// Ends the encounter, and writes its account in the journal.
void endEncounter(Campaign& campaign, Context& context, std::optional<int> victor);

/// Returns the name of the character who is this commander, if the players know him, and otherwise the
/// list's.
std::string nameInPlay(const Roster& roster, const Hero& hero);

} // namespace hmr

#pragma once

#include "rules/campaign/views.h"
#include "rules/combat/healing.h"
#include "rules/commands/command.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

/// Runs a combat rule on the campaign, and then sees to what follows: the enemy's Collapse, lost targets, a
/// fallen commander, a month's end.
void inCombat(Campaign& campaign, Context& context, const std::function<void(const CombatDraft&)>& rule);
/// Returns a command that runs a combat rule on the campaign.
Command inCombat(std::string label, std::function<void(const CombatDraft&)> rule);

/// Takes the man out of every fight and skirmish that has not begun.
void leaveWhatIsPrepared(Campaign& campaign, const CombatDraft& draft, CharacterId who);

/// Returns the command that Enter runs now, labelled for the undo menu.
Command proceedCommand(const Campaign& campaign);
Command markWound(CharacterId id, LocationId location, Wound wound);

/// Returns the roll for this kind of care. `helper` makes it, and may be the patient.
RollPlan carePlan(const Campaign& campaign, Care care, CharacterId helper);
Command giveCare(Care care, CharacterId patient, RollPlan plan);

Command setAbsent(CharacterId id, bool absent);

/// Moves the character to another part of the roster. A retired man leaves any fight.
Command setRole(CharacterId id, Role role);

} // namespace hmr

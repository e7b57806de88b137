#pragma once

#include "rules/campaign/command.h"
#include "rules/combat/combat_draft.h"
#include "rules/combat/healing.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

/// Runs a combat rule on its slice of a draft, and then sees to what follows: lost targets, a fallen
/// commander, a month's end.
void inCombat(Campaign& campaign, Context& context, const std::function<void(const CombatDraft&)>& rule);
/// A command that runs a combat rule on its slice of the campaign.
Command inCombat(std::string label, std::function<void(const CombatDraft&)> rule, std::string mergeKey = {});

/// The fight on the table, if there is one. It refers into `campaign`.
std::optional<CombatView> combatOf(const Campaign& campaign);

/// What Enter does now, named for the undo menu.
Command proceedCommand(const Campaign& campaign);
Command markWound(CharacterId id, LocationId location, Wound wound);

/// The roll for that care, by `helper` or by the patient himself.
RollPlan carePlan(const Campaign& campaign, Care care, CharacterId helper);
Command giveCare(Care care, CharacterId patient, RollPlan plan);
Command rouse(CharacterId patient, RollPlan plan);

/// Moves him to another part of the roster. A retired man leaves any fight.
Command setRole(CharacterId id, Role role);

} // namespace hmr

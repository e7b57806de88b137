#pragma once

#include "core/dice_source.h"
#include "rules/campaign/combat_commands.h"
#include "rules/campaign/commands.h"

#include <cstdint>
#include <functional>

namespace hmr::app {

/// Returns a random roll or change to the roster.
Command randomCommand(const Campaign& campaign, DiceSource& dice);
// Each of these returns a random command of one topic, and is defined in that topic's test.
Command randomFightCommand(const Campaign& campaign, DiceSource& dice);
Command randomSkirmishCommand(const Campaign& campaign, DiceSource& dice);
Command randomCardsCommand(const Campaign& campaign, DiceSource& dice);
Command randomCampaignCommand(const Campaign& campaign, DiceSource& dice);
Command randomCareerCommand(const Campaign& campaign, DiceSource& dice);
Command randomBattleCommand(const Campaign& campaign, DiceSource& dice);
Command randomWarbandCommand(const Campaign& campaign, DiceSource& dice);
Command randomRealmCommand(const Campaign& campaign, DiceSource& dice);

/// Wraps the command so that it overrules every objection and answers every other question at random.
Command recklessly(Command command, DiceSource& dice);

/// Runs the commands that `next` makes. After each one, the saved file must reopen and continue identically.
/// At the end, undo and redo must pass through the same bytes.
void walk(std::uint64_t seed, int steps, const std::function<Command(const Campaign&, DiceSource&)>& next);

} // namespace hmr::app

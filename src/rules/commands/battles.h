#pragma once

#include "rules/campaign/views.h"
#include "rules/commands/command.h"

#include <functional>
#include <optional>
#include <string>

namespace hmr {

Command inBattle(BattleId id, std::string label, std::function<void(const BattleDraft&)> rule);
Command editBattle(BattleId id, std::string label, std::function<void(Battle&, const BattleRules&)> change,
                   std::string mergeKey = {});
/// Adds a battle. If `like` is given, copies that battle's order of battle.
Command addBattle(BattleId id, std::optional<BattleId> like = {});
Command deleteBattle(BattleId id);
/// Sets up the players' part in that unit's fight as a skirmish.
void openEpisode(Campaign& campaign, Context& context, BattleId id, UnitId unit);
/// Returns the episode's skirmish, or null until the skirmish has an outcome.
const Skirmish* outcomeOf(const Campaign& campaign, const Episode& episode);
void carryEpisode(Campaign& campaign, Context& context, BattleId id, SkirmishId skirmish);
/// Puts the result in the journal. With no victor it is a draw.
void endBattle(Campaign& campaign, Context& context, BattleId id, std::optional<Host> victor);

} // namespace hmr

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
Command openEpisode(BattleId id, UnitId unit, SkirmishId skirmish);
/// Returns the episode's skirmish, or null until the skirmish has an outcome.
const Skirmish* outcomeOf(const Campaign& campaign, const Episode& episode);
Command carryEpisode(BattleId id, SkirmishId skirmish);
/// Puts the result in the journal. With no victor it is a draw.
Command endBattle(BattleId id, std::optional<Host> victor, NoteId note);

} // namespace hmr

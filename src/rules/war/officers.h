#pragma once

#include "rules/commands/command.h"

#include <optional>
#include <string>

// What the companion games do to the characters who lead in them. All of it is our ruling.

namespace hmr {

enum class OfficersFate { Unhurt, Wounded, Captured, Killed };

std::string_view nameOf(OfficersFate fate);

/// Returns the character who holds a post, or null if there is none or he is out of the war.
const Character* inCommand(const Roster& roster, std::optional<CharacterId> officer);

/// Marks the fate on his sheet. `where` is such as "at Talavera". Nothing befalls a man who is dead or
/// deleted.
void befall(Campaign& campaign, Context& context, std::optional<CharacterId> who, OfficersFate fate,
            const std::string& where);
/// Asks the GM what became of him, and marks it.
void askFate(Campaign& campaign, Context& context, std::optional<CharacterId> who, OfficersFate likeliest,
             const std::string& where);

/// Adds to the account that was just written what has since befallen each officer whom the players know.
void addFatesToAccount(Campaign& campaign, const Roster& before);

// Each of these ends its game, writes its account, and settles what became of its officers.
void finishBattle(Campaign& campaign, Context& context, BattleId id, std::optional<Host> victor);
void finishEncounter(Campaign& campaign, Context& context, std::optional<int> victor);
void finishSiege(Campaign& campaign, Context& context, AreaId area, bool fallen);

/// Returns the summer campaign's result for the side that fought this battle, with its reasons. 1 is the
/// best.
Explained summerResultOf(const Battle& battle, Host side, const RulesInForce& rules);

/// Has a battle that is over stand in for the summer's roll, for the regiment of each serving man who was in
/// it.
void reportAsSummer(Campaign& campaign, Context& context, BattleId id, Host side, Operation operation);

/// Makes a warband's commander a character, or nobody, in its list and in the encounter that it is fighting.
void appointLeader(Campaign& campaign, Context& context, WarbandId warband, HeroId hero,
                   std::optional<CharacterId> who);

} // namespace hmr

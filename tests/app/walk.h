#pragma once

#include "core/dice_source.h"
#include "rules/commands/command.h"
#include "rules/play/move.h"

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace hmr::app {

// Each of these returns one of the GM's plain edits, at random. Play itself comes only from `movesFor`.
Command randomCommand(const Campaign& campaign, DiceSource& dice);
Command randomGroundEdit(const Campaign& campaign, DiceSource& dice);
Command randomCampaignEdit(const Campaign& campaign, DiceSource& dice);
Command randomCareerEdit(const Campaign& campaign, DiceSource& dice);
Command randomBattleEdit(const Campaign& campaign, DiceSource& dice);
Command randomWarbandEdit(const Campaign& campaign, DiceSource& dice);
Command randomRealmEdit(const Campaign& campaign, DiceSource& dice);

using RandomEdit = std::function<Command(const Campaign&, DiceSource&)>;

/// How often the walks have tried and finished the moves of each name, and the groups that they have seen.
struct Coverage {
    std::map<std::string, int> tried;
    std::map<std::string, int> made;
    std::set<std::string> groups;
};

/// Makes random moves of these games, with some edits between. After each step, the saved file must reopen
/// and continue identically. At the end, undo and redo must pass through the same bytes.
void walk(std::uint64_t seed, int steps, const std::vector<Game>& games, const RandomEdit& edit,
          Coverage& coverage);

} // namespace hmr::app

#pragma once

#include "rules/campaign/campaign.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// What the players' screen shows. It is built only from what the players may know.
struct PlayersView {
    struct Man {
        std::string name;
        std::string pool;
        /// What is wrong with him, in words.
        std::string state;
        /// The wound diagram. It is empty for a man who is down, since his boxes would reveal whether he
        /// lives.
        Figure figure;
        int reloadRounds = 0;
        int reloadDone = 0;
        std::optional<int> enemyDice;
        bool commands = false;
        bool operator==(const Man&) const = default;
    };

    /// A figure with its caption: a tally, or an enemy in sight.
    struct Fact {
        std::string name;
        std::string value;
        bool operator==(const Fact&) const = default;
    };

    std::string title;
    std::string subtitle;
    std::vector<Man> men;
    std::vector<Fact> tallies;
    std::vector<Fact> enemies;
    std::string lastResult;
    bool operator==(const PlayersView&) const = default;
};

/// What the GM is running, when both a fight and a skirmish are on the table.
struct Showing {
    bool skirmishFirst = false;
    /// A fight that the players may see although it has yet to begin.
    std::optional<FightId> revealed;
};

/// Returns the players' screen: a fight or skirmish that has begun, or else the party.
PlayersView playersViewOf(Campaign whole, const Showing& showing = {});

} // namespace hmr

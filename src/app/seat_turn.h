#pragma once

#include "app/play.h"
#include "rules/secrets/players_view.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr::app {

/// What a player is being asked for. It comes from the whole campaign, so none of its words may go to him as
/// they are.
struct SeatTurn {
    Pending attempt;
    Prompt prompt;
    /// False for a roll that is due, and that his dice would start.
    bool started = false;

    /// Returns text that is the same for as long as the same question is being asked.
    std::string identity() const;
};

Game gameOf(Showing::Scene scene);

/// Returns the rolls that are due at the table, and in the game that the players are watching.
std::vector<Move> rollsDue(const Campaign& campaign, std::optional<Showing::Scene> scene);

/// Returns a prompt that waits for the player, or else the first of `due` that is his.
std::optional<SeatTurn> turnOf(const Play& play, const Viewer& player, const std::vector<Move>& due);

/// Returns the roll that the turn asks of this man, for the players' view to put into words.
AnnouncedRoll rollIn(const SeatTurn& turn, CharacterId who, const Campaign& campaign);

} // namespace hmr::app

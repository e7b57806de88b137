#pragma once

#include "app/seat_turn.h"
#include "table/json.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr::serving {

/// What every seat is worked out from, once for each change.
struct TableState {
    TableState(Shared<Campaign> campaign, const Showing& showing);

    Shared<Campaign> whole;
    std::optional<FightId> revealed;
    PlayersView screen;
    std::vector<Move> due;

    /// Returns text that changes with each round or hand.
    std::string round() const;
};

/// One player's place at the table: what he is asked, what he may choose, and what his taps do.
class Seat {
public:
    Seat(const TableState& state, const app::Play& play, CharacterId who);

    /// True while the fight waits for this man to say what he does.
    bool declaring() const;

    /// True if a roll or a choice of his holds up play.
    bool awaited() const { return turn_ && (turn_->started || turn_->attempt.move.due == Due::Now); }

    /// `ready` says whether he has settled this round's declaration.
    Json turnJson(bool ready) const;
    Json menuJson(const std::string& menu) const;

    /// Carries out a post. The error is always worded from what he may know.
    Status carryOut(const Json& post, app::Play& play) const;

private:
    /// Something that he can add to his pool, and the roller as it would be if he tapped it.
    struct Extra {
        std::string label;
        bool on = false;
        Roller roller;
    };

    std::vector<Extra> extras() const;
    std::string turnId() const;
    Json askJson() const;
    Json buttonsJson() const;
    std::vector<Move> movesIn(const std::string& menu) const;
    std::string tokenOf(const Move& move) const;

    Status answer(const Json& post, app::Play& play) const;
    Status bring(const Json& post, app::Play& play) const;
    Status rollSkill(const Json& post, app::Play& play) const;
    Status make(const Json& post, app::Play& play) const;
    Status start(app::Play& play, const MoveId& id, const Arguments& arguments) const;

    const TableState& state_;
    Viewer viewer_;
    CharacterId who_;
    std::optional<app::SeatTurn> turn_;
    /// His pool in words: that of the turn, or else the one that he will roll this round.
    std::optional<PlayersView::Rolling> rolling_;
    /// If true, he rolls against someone whose pool he may not know, and so has no odds.
    bool blind_ = false;
    bool waitingForGm_ = false;
};

} // namespace hmr::serving

#pragma once

#include "app/play.h"

#include <optional>
#include <vector>

namespace hmr::app {

/// The men whom the GM has picked in a game that has a row for each. With none picked, the current row is
/// that of the move that is due.
class Selection {
public:
    std::optional<CharacterId> row() const { return row_; }

    /// True if the GM chose the current row himself.
    bool picked() const { return picked_.has_value(); }

    /// Returns the men who are selected together. It is empty unless there are two or more.
    const std::vector<CharacterId>& group() const { return group_; }

    /// Returns the group, or else the man of the current row.
    std::vector<CharacterId> men() const { return group_.empty() && row_ ? std::vector{*row_} : group_; }

    void pick(std::vector<CharacterId> men);

    void unpick() { picked_.reset(); }

    /// Forgets whoever has left the game, and finds the current row. `due` may be null.
    void follow(const std::vector<Seat>& seats, const Move* due);

    /// Decides whether the pick outlasts this finished move.
    void finish(const Pending& done, const Campaign& campaign, Game game);

private:
    std::optional<CharacterId> picked_;
    std::optional<CharacterId> row_;
    std::vector<CharacterId> group_;
};

} // namespace hmr::app

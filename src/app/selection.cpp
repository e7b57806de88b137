#include "app/selection.h"

#include <algorithm>
#include <utility>

namespace hmr::app {

void Selection::pick(std::vector<CharacterId> men) {
    if (!men.empty()) {
        picked_ = row_ && contains(men, *row_) ? *row_ : men.front();
    }
    group_ = men.size() > 1 ? std::move(men) : std::vector<CharacterId>();
}

void Selection::follow(const std::vector<Seat>& seats, const Move* due) {
    const auto gone = [&](CharacterId id) { return findById(seats, id) == nullptr; };
    if (picked_ && gone(*picked_)) {
        picked_.reset();
    }
    if (std::ranges::any_of(group_, gone)) {
        group_.clear();
    }
    row_ = picked_ || seats.empty() ? picked_ : due != nullptr && due->row ? due->row : seats.front().id;
}

/// A move about a man keeps his row picked. After typed dice, it stays picked only if he owes more.
void Selection::finish(const Pending& done, const Campaign& campaign, Game game) {
    if (!row_ || done.move.id.about == severalMen()) {
        return;
    }
    group_.clear();
    const bool typed = std::ranges::any_of(done.attempt.dialogue.given(), [](const auto& each) {
        const auto* pool = std::get_if<RollPrompt>(&each.first);
        return pool != nullptr && !pool->byApp;
    });
    const auto owes = [&](const Move& move) {
        return move.rolls && move.row == picked_ && move.due == Due::Now;
    };
    picked_ = done.move.id.about == About(game, *row_) ? row_ : typed ? picked_ : std::nullopt;
    if (typed && picked_ && std::ranges::none_of(dueMoves(campaign, done.viewer, game), owes)) {
        picked_.reset();
    }
}

} // namespace hmr::app

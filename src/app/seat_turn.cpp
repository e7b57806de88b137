#include "app/seat_turn.h"

#include "rules/character/roll_setup.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace hmr::app {

namespace {

std::optional<SeatTurn> turnIn(const Pending& attempt, const Viewer& player, bool started) {
    for (const Prompt& prompt : attempt.attempt.dialogue.wanted()) {
        if (mayAnswer(player, attempt, prompt)) {
            return SeatTurn{attempt, prompt, started};
        }
    }
    return std::nullopt;
}

} // namespace

std::string SeatTurn::identity() const {
    const MoveId& move = attempt.move.id;
    // A roll that is due is the same roll once it has been started, and its move's id has its round.
    return fmt::format(
        "{}|{}|{}|{}|{}", move.about.subject, move.name, move.detail, answerKeyOf(prompt).why,
        attempt.move.due == Due::No || attempt.move.id.about.game == Game::Story ? idText(attempt.id) : "");
}

Game gameOf(Showing::Scene scene) {
    return scene == Showing::Scene::Fight      ? Game::Fight
           : scene == Showing::Scene::Skirmish ? Game::Skirmish
                                               : Game::Cards;
}

std::vector<Move> rollsDue(const Campaign& campaign, std::optional<Showing::Scene> scene) {
    std::vector<Move> due;
    const auto add = [&](Game game, const std::function<bool(const Move&)>& wanted) {
        std::ranges::copy_if(dueMoves(campaign, Viewer::gm(), game), std::back_inserter(due),
                             [&](const Move& move) { return move.rolls && move.actor && wanted(move); });
    };
    add(Game::Table, [](const Move& move) { return move.due == Due::Now; });
    if (scene) {
        add(gameOf(*scene), [](const Move&) { return true; });
    }
    add(Game::Table, [](const Move& move) { return move.due == Due::Later; });
    return due;
}

std::optional<SeatTurn> turnOf(const Play& play, const Viewer& player, const std::vector<Move>& due) {
    if (const Pending* own = play.pending(player)) {
        return turnIn(*own, player, true);
    }
    for (const Pending& other : play.allPending()) {
        if (auto turn = turnIn(other, player, true)) {
            return turn;
        }
    }
    for (const Move& move : due) {
        const bool taken = std::ranges::any_of(play.allPending(), [&](const Pending& each) {
            return each.move.id.name == move.id.name && each.move.id.detail == move.id.detail;
        });
        if (move.actor == player.character && !taken) {
            if (const auto made = play.peek(player, move);
                auto turn = made ? turnIn(*made, player, false) : std::nullopt) {
                return turn;
            }
        }
    }
    return std::nullopt;
}

AnnouncedRoll rollIn(const SeatTurn& turn, CharacterId who, const Campaign& campaign) {
    AnnouncedRoll roll{who};
    if (turn.attempt.move.plan() == nullptr) {
        return roll;
    }
    const auto& whole = turn.attempt.arguments.get<RollPlan>();
    const auto plans = plansOf(campaign.roster, whole, campaign.rules->character);
    const auto his = std::ranges::find(plans, who, [](const RollPlan& plan) { return plan.roller.who; });
    roll.plan = his != plans.end() ? *his
                                   : RollPlan{.roller = whole.rival.value_or(Roller{}),
                                              .rival = whole.roller,
                                              .contest = whole.contest};
    for (const ToDo& toDo : campaign.combat->toDos) {
        if (turn.attempt.move.id.detail == idText(toDo.id)) {
            roll.owed = toDo.kind;
        }
    }
    return roll;
}

} // namespace hmr::app

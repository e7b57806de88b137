#include "rules/journal/mission.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

namespace hmr {

namespace {

int tallyOf(const Mission& mission, bool won) {
    return static_cast<int>(std::ranges::count(mission.challenges, std::optional(won), &Challenge::won));
}

} // namespace

int winsNeeded(const Mission& mission) {
    return mission.toWin.value_or(countOf(mission.challenges) / 2 + 1);
}

int lossesToFail(const Mission& mission) {
    return mission.toLose.value_or(std::max(1, countOf(mission.challenges) - winsNeeded(mission) + 1));
}

std::optional<bool> verdictOn(const Mission& mission) {
    const auto decisive = [&](std::optional<bool> result) {
        return std::ranges::any_of(
            mission.challenges, [&](const Challenge& each) { return each.decisive && each.won == result; });
    };
    if (decisive(false)) {
        return false;
    }
    if (tallyOf(mission, true) >= winsNeeded(mission) && !decisive(std::nullopt)) {
        return true;
    }
    const bool spent = !mission.challenges.empty() && nextChallenge(mission) == nullptr;
    return spent || tallyOf(mission, false) >= lossesToFail(mission) ? std::optional(false) : std::nullopt;
}

const Challenge* nextChallenge(const Mission& mission) {
    const auto open =
        std::ranges::find_if(mission.challenges, [](const Challenge& each) { return !each.won; });
    return open == mission.challenges.end() ? nullptr : &*open;
}

std::string progressOf(const Mission& mission) {
    if (mission.achieved) {
        return *mission.achieved ? "Achieved" : "Failed";
    }
    if (mission.challenges.empty()) {
        return "No challenges yet";
    }
    const bool heldUp = !verdictOn(mission) && tallyOf(mission, true) >= winsNeeded(mission);
    return fmt::format("Wins: {}, with {} needed. Losses: {}, and the mission fails at {}{}",
                       tallyOf(mission, true), winsNeeded(mission), tallyOf(mission, false),
                       lossesToFail(mission), heldUp ? ". A decisive challenge is still to be won" : "");
}

std::string_view nameOf(Challenge::Kind kind) {
    return std::array{"A roll", "A fight", "A skirmish", "A game of cards"}.at(
        static_cast<std::size_t>(kind));
}

} // namespace hmr

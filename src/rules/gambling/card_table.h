#pragma once

#include "rules/character/roll_plan.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

struct GamblingRules {
    StatAndSkill roll;
    Money usualStake;
    int strangerDice = 0;
    /// What the app suggests for cheating. The article gives no figure.
    int cheatingDice = 0;
    /// House rule.
    bool winnersKeepStakes = false;
};

constexpr int mostSeats = 10;
constexpr Money highestStake{10'000 * Money::pound};

/// Someone at the table who has no sheet.
struct Stranger {
    std::string name;
    int dice = 0;
    Money purse;

    bool operator==(const Stranger&) const = default;
};

struct Gambler {
    /// A character's own id, or one made for a stranger.
    CharacterId id;
    std::optional<Stranger> stranger;
    /// If true, he keeps his seat and his total, and plays no hands.
    bool sittingOut = false;
    int cheating = 0;
    std::vector<BonusRef> bonuses;
    std::optional<Stake> stake;
    std::optional<Hindrance> hindrance;
    int modifier = 0;

    std::optional<Roll> roll;
    /// His highest die, once it matters.
    std::optional<int> top;
    /// The GM's ruling on what he takes from this pot.
    std::optional<Money> share;
    /// His net winnings tonight. The totals of all the gamblers sum to zero.
    Money total;

    bool operator==(const Gambler&) const = default;
};

struct CardTable {
    std::vector<Gambler> seats;
    /// The stake, or none for the default.
    std::optional<Money> stake;
    int handsPlayed = 0;

    bool operator==(const CardTable&) const = default;
};

} // namespace hmr

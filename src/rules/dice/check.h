#pragma once

#include "core/roll.h"

#include <optional>
#include <span>

namespace hmr {

/// How a second roller stands in the way.
enum class Contest {
    ByHeight,  ///< Dynamic: the higher set wins, and width breaks a tie.
    ByWidth,   ///< Dynamic: the wider set wins, and height breaks a tie.
    Block,     ///< Opposed: his set becomes gobble dice.
    TimedBlock ///< The same, but his set must be at least as wide.
};

enum class Timing { Ignored, Matters };

/// What a roll must do.
struct Check {
    int difficulty = 1;
    /// Each needs a set of its own. Against a rival, the contest alone decides.
    int actions = 1;
    std::optional<Contest> contest;
    /// A called shot's face. Any set still succeeds, but he would rather use this one.
    std::optional<int> called;
};

/// From worst to best for the roller.
enum class Outcome { NoSet, TooLow, Gobbled, Beaten, Tie, Partial, Success };

/// The aim was missed, which is what harms a staked Reputation.
constexpr bool failed(Outcome outcome) {
    return outcome < Outcome::Tie;
}

constexpr bool dynamic(Contest contest) {
    return contest == Contest::ByHeight || contest == Contest::ByWidth;
}

struct Verdict {
    Outcome outcome = Outcome::NoSet;
    /// The set that he used, as rolled.
    std::optional<Set> used;
    /// Its width after any gobbling; 0 if it failed.
    int width = 0;
    /// The rival's answer to it.
    std::optional<Set> against;
    /// How many of his sets reach the Difficulty.
    int setsMade = 0;
};

/// The width that `attack` has left when `defence` has gobbled it; 0 if it is ruined.
int gobble(Set attack, Set defence, Timing timing);
Timing timingOf(Contest contest);

/// Above 0 if `mine` wins a dynamic contest, 0 for a tie. Any set beats none.
int compare(std::optional<Set> mine, std::optional<Set> theirs, Contest contest);

/// The roller uses whichever of his sets serves him best, and the rival his best answer to that.
Verdict judge(const Check& check, std::span<const Set> mine, std::span<const Set> theirs = {});

/// True if the roller would rather have `b` than `a`.
bool worse(const Verdict& a, const Verdict& b, const Check& check);

} // namespace hmr

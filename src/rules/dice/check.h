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
    /// Each action needs its own set. Against a rival, only the contest decides.
    int actions = 1;
    std::optional<Contest> contest;
    /// A called shot's face. Any set still succeeds, but the roller prefers a set of this face.
    std::optional<int> called;
};

/// From worst to best for the roller.
enum class Outcome { NoSet, TooLow, Gobbled, Beaten, Tie, Partial, Success };

/// True if the roller missed his aim, which is what harms a staked Reputation.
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
    /// The set's width after any gobbling; 0 if it failed.
    int width = 0;
    /// The rival's set that opposed it.
    std::optional<Set> against;
    /// How many of his sets reach the Difficulty.
    int setsMade = 0;
};

/// Returns the width that `attack` has left when `defence` has gobbled it; 0 if it is ruined.
int gobble(Set attack, Set defence, Timing timing);
Timing timingOf(Contest contest);

/// Returns a positive number if `mine` wins a dynamic contest, and 0 for a tie. Any set beats none.
int compare(std::optional<Set> mine, std::optional<Set> theirs, Contest contest);

/// Judges a check. The roller uses the set that serves him best, and the rival his best answer to that set.
Verdict judge(const Check& check, std::span<const Set> mine, std::span<const Set> theirs = {});

/// True if the roller would rather have `b` than `a`.
bool worse(const Verdict& a, const Verdict& b, const Check& check);

} // namespace hmr

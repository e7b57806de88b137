#pragma once

#include "rules/combat/combat_draft.h"

#include <vector>

// What the forecasts of fights and of skirmishes have in common.

namespace hmr {

/// How a fight or a skirmish came out, over many playings.
struct Forecast {
    struct Fate {
        int dead = 0;
        /// The number of runs in which he survives but loses a limb.
        int maimed = 0;
        bool deadAlready = false;

        /// Counts what one run has done to him.
        void count(const Character& before, const Character& after, const CharacterRules& rules);
        bool operator==(const Fate&) const = default;
    };

    int runs = 0;
    int wins = 0;
    /// For a fight, these are the runs that were cut off with both sides standing.
    int stalemates = 0;
    /// The fate of each man on the party's side, in the order of the game's men.
    std::vector<Fate> fates;

    void add(const Forecast& other);

    int losses() const { return runs - wins - stalemates; }

    int deaths() const;
    /// Returns how many of the men begin alive.
    int living() const;

    /// Returns a count as a share of the runs.
    double share(int count) const { return runs == 0 ? 0 : static_cast<double>(count) / runs; }

    /// Returns the share of the men who are killed.
    double killed() const;
    /// Returns the share of the men who survive maimed.
    double maimed() const;

    bool operator==(const Forecast&) const = default;
};

/// Returns a thread's own copy of the man, without what no rule of a fight reads.
Character forForecast(const Character& man, const CharacterRules& rules);

/// Makes every roll that is owed, and waives the to-dos that need no dice.
void settleToDos(const CombatDraft& draft);

} // namespace hmr

#pragma once

#include "rules/combat/fight_forecast.h"

#include <optional>
#include <string>

namespace hmr {

/// Makes the standing enemy `men` strong, in about the proportions that it has. A copy of a man stands where
/// he does, and a mob grows or shrinks.
void resizeEnemy(Roster& roster, Engagement& engagement, const CharacterRules& characters,
                 const CombatRules& rules, int men);

/// The search for the number of enemies against whom the party wins as often as it loses.
class EvenFight {
public:
    /// The search goes no higher than this, unless the fight already has more.
    static constexpr int mostEnemies = 60;

    void record(int enemies, const Forecast& forecast);

    /// Returns the number to try next, or none if the search is over. One must have been recorded.
    std::optional<int> next() const;

    /// Returns the answer as a sentence, such as "About 4 of these enemies make an even fight."
    std::string text() const;

private:
    struct Trial {
        int enemies = 0;
        /// The share of wins, less the share of losses.
        double lead = 0;
    };

    /// Returns the nearest to an even number, or none if the party beats the most or loses even to one.
    std::optional<int> enemies() const;

    /// The most that the party has beaten, and the fewest that it has not.
    std::optional<Trial> beaten_;
    std::optional<Trial> unbeaten_;
};

} // namespace hmr

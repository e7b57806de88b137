#pragma once

#include "rules/skirmish/skirmish_draft.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace hmr {

/// How a skirmish came out, over many playings.
struct Forecast {
    struct Fate {
        int dead = 0;
        /// The number of runs in which he survives but loses a limb.
        int maimed = 0;

        bool operator==(const Fate&) const = default;
    };

    int runs = 0;
    std::array<int, allEndings.size()> endings{};
    /// Each man's fate, in the order of the skirmish's men.
    std::vector<Fate> fates;

    void add(const Forecast& other);

    /// Triumphs count as wins, and routs as losses.
    int wins() const {
        return endings.at(static_cast<std::size_t>(Ending::Victory)) +
               endings.at(static_cast<std::size_t>(Ending::Triumph));
    }

    int stalemates() const { return endings.at(static_cast<std::size_t>(Ending::Stalemate)); }

    int losses() const { return runs - wins() - stalemates(); }

    int deaths() const;

    /// Returns a count as a share of the runs.
    double share(int count) const { return runs == 0 ? 0 : static_cast<double>(count) / runs; }

    /// Returns the share of the men who are killed.
    double killed() const { return fates.empty() ? 0 : share(deaths()) / static_cast<double>(fates.size()); }

    bool operator==(const Forecast&) const = default;
};

/// Returns the forecast's totals, labelled with the name of the rules that were used.
ForecastSummary summaryOf(const Forecast& forecast, std::string rules);

/// Plays a skirmish that is ready to begin `runs` times, by the rules that the table uses, with plain
/// tactics. The same seed gives the same answer.
Forecast forecastOf(const SkirmishView& start, int runs, std::uint64_t seed);

} // namespace hmr

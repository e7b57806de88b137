#pragma once

#include <vector>

namespace hmr {

/// Our figures for joining one game to another.
struct WarFigures {
    /// A brigade battle's figures for each point of a realm's foot, horse and guns.
    std::vector<int> figuresForAPoint;
    /// The percentage that the party's army loses after each ending of a skirmish, from a rout to a triumph.
    std::vector<int> skirmishLosses;
    /// The summer campaign's result for a battle won, drawn and lost.
    std::vector<int> summerResults;
};

} // namespace hmr

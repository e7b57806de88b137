#pragma once

#include "rules/campaign/campaign.h"

#include <cstdint>
#include <optional>
#include <string>

// The enemy of a rolled mission is the strongest against which the forecast still favours the party. Each of
// these prepares its game without the party, who join when it is taken up.

namespace hmr {

/// A prepared game's id, and the party's forecast chance to win it, if there is a party.
template <class GameId>
struct Sized {
    GameId id;
    /// The number of men in the mob, or the skirmish's Difficulty.
    int size = 0;
    std::optional<double> chance;
};

/// Prepares a fight on the plot's ground against `leader` and a mob of his men.
Sized<FightId> prepareFight(Campaign& campaign, const Plot& plot, const std::string& name, CharacterId leader,
                            std::uint64_t seed);
Sized<SkirmishId> prepareSkirmish(Campaign& campaign, const std::string& objective, std::uint64_t seed);

} // namespace hmr

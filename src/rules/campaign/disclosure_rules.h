#pragma once

#include "core/event.h"

#include <string>
#include <vector>

namespace hmr {

/// Lists what `viewFor` may pass to the players. Whatever is not listed is the GM's.
struct DisclosureRules {
    /// Events that the players see only if they concern nobody outside the party.
    std::vector<EventKind> ofTheParty;
    /// Events that happen in front of the party, which the players see whomever they concern.
    std::vector<EventKind> inSight;
    /// Events that the players see only after the GM confirms the death.
    std::vector<EventKind> deaths;
    /// Events whose dice the players see, if they concern nobody outside the party. Their words stay behind.
    std::vector<EventKind> dice;
    /// The tables whose changes are included in a player's file.
    std::vector<std::string> tables;
};

} // namespace hmr

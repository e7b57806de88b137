#pragma once

#include "core/event.h"

#include <string>
#include <vector>

namespace hmr {

/// Lists what the gate may pass to the players. Whatever is not listed is the GM's.
struct DisclosureRules {
    /// These events pass if they concern nobody outside the party.
    std::vector<EventKind> ofTheParty;
    /// These happen in front of the party, and pass whomever they concern.
    std::vector<EventKind> inSight;
    /// These wait for the GM to confirm the death.
    std::vector<EventKind> deaths;
    /// The changes to these tables go with a player's file.
    std::vector<std::string> tables;
};

} // namespace hmr

#pragma once

#include "rules/campaign/campaign.h"

#include <string>

namespace hmr::app {

/// Returns what the log has gained since it had this many entries.
std::string wordsSince(const Campaign& campaign, int entries);

/// No secret may reach the players, and the pools that they are shown must still be the true ones.
void checkGate(const Campaign& campaign);

/// No move may write the name of a man who is not shown where the players read it.
void checkNames(const Campaign& before, const Campaign& after);

} // namespace hmr::app

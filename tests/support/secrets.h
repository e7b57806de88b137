#pragma once

#include "rules/campaign/campaign.h"

#include <map>
#include <string>

namespace hmr {

/// Returns the campaign with every secret changed, and some added. Each new text says "SECRET".
Campaign withSecretsChanged(const Campaign& campaign);

/// Returns every output that the players can be given, except printouts, keyed by name.
std::map<std::string, std::string> outputsForPlayers(const Campaign& campaign);

} // namespace hmr

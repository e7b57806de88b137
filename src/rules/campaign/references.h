#pragma once

#include "rules/campaign/campaign.h"
#include "rules/journal/links.h"

#include <string>
#include <vector>

namespace hmr {

/// Notes first, then characters and Companies. An enemy who lasts only as long as his fight is left out.
Directory directoryOf(const Campaign& campaign);

/// What refers to it, and what deleting it would do to each, in sentences.
std::vector<std::string> referencesTo(const Campaign& campaign, const Target& target);

/// Unties all that refers to it, before it is deleted.
void untie(Campaign& campaign, const Target& target);

} // namespace hmr

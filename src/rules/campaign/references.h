#pragma once

#include "rules/campaign/campaign.h"
#include "rules/journal/links.h"

#include <string>
#include <vector>

namespace hmr {

/// Returns everything that can be linked to: notes, then characters and Companies. Temporary enemies are left
/// out.
Directory directoryOf(const Campaign& campaign);

/// Returns a sentence for each reference to `target`, saying what deleting the target would do to it.
std::vector<std::string> referencesTo(const Campaign& campaign, const Target& target);

/// Removes every reference to `target`. Call this before deleting the target.
void untie(Campaign& campaign, const Target& target);

} // namespace hmr

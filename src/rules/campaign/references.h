#pragma once

#include "rules/campaign/campaign.h"
#include "rules/journal/links.h"

#include <string>
#include <vector>

namespace hmr {

/// Returns everything that can be linked to: notes, characters, Companies, fights, skirmishes and then rules.
/// Temporary enemies are left out.
Directory directoryOf(const Campaign& campaign);

/// Returns a sentence for each reference to `target`, saying what deleting the target would do to it.
std::vector<std::string> referencesTo(const Campaign& campaign, const Target& target);

Mission without(Mission mission, const Target& target);

/// Removes every reference to `target`. Call this before deleting the target.
void untie(Campaign& campaign, const Target& target);

/// Works like `untie` once the target has gone, given the directory as it was.
void untie(Campaign& campaign, const Target& target, const Directory& directory);

} // namespace hmr

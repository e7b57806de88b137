#pragma once

#include "rules/campaign/command.h"
#include "rules/character/changes.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// A player's file for one character: no GM notes, no log, and nobody else.
Campaign characterFile(const Campaign& campaign, CharacterId id);

/// What taking in a player's file would do.
struct ImportPlan {
    Character merged;
    Pictures pictures;
    /// He is in the campaign already.
    bool known = false;
    std::vector<Change> changes;
    /// The Reputations that the campaign has not seen, for the GM to say whom each names.
    std::vector<ReputationId> newReputations;
    /// Those that the file lacks. They may be newer than it, so they stay in `merged` unless they are let go.
    std::vector<ReputationId> missingReputations;
};

/// The player's file decides what he bought and wrote. The campaign keeps what happened at the table: GM
/// notes, wounds, XP awards, and the harm done to his Reputations. A player taking in what the GM sent back
/// gets all of that from the file instead.
ImportPlan planImport(const Campaign& campaign, const Campaign& file);

/// Points a Reputation at one of the campaign's characters or groups.
void nameParty(ImportPlan& plan, ReputationId reputation, std::string party,
               std::optional<CharacterId> person);
Command importCharacter(ImportPlan plan);

/// The groups that anyone has an Institutional Reputation with.
std::vector<std::string> knownGroups(const Campaign& campaign);

} // namespace hmr

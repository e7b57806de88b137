#pragma once

#include "core/conflict.h"
#include "rules/commands/command.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

/// Returns the file for one character's player, dated by the campaign's calendar.
Campaign characterFile(const Campaign& campaign, CharacterId id, const SentAt& now);

/// The id of the conflict that asks whether a file holds a man who is already here. `Version::File` says that
/// it does, and `Version::Here` leaves that man alone and adds another.
inline constexpr std::string_view whoIsHe = "who";

/// The plan for importing a player's file.
struct SheetImport {
    Character merged;
    /// The existing character that the import updates, if any.
    std::optional<CharacterId> replaces;
    /// The Reputations that the campaign has not seen, for the GM to say whom each names.
    std::vector<ReputationId> newReputations;
    Pictures pictures;
    Handover handover;
    Clock clock;
};

/// Merges a player's file into a campaign, or the GM's into a player's own.
SheetImport planSheetImport(const Campaign& campaign, const Campaign& file, Conflicts& conflicts);
Command importCharacter(SheetImport plan);

/// Returns the groups that anyone has an Institutional Reputation with.
std::vector<std::string> knownGroups(const Campaign& campaign);

} // namespace hmr

#pragma once

#include "app/disk.h"
#include "rules/character/sheet_parts.h"
#include "rules/commands/handover.h"
#include "storage/campaign/campaign_file.h"
#include "storage/exchange/intake.h"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace hmr::app {

/// A player's file, house rules or an adventure; or else a roster or a Foundry export.
using ImportSource = std::variant<storage::Loaded, storage::Intake>;

/// Tells what a file is by its contents. Errors name the file.
Result<ImportSource> readImport(const Path& path, const Campaign& campaign);

/// What the user has said about an import so far.
struct ImportAnswers {
    Conflicts conflicts;
    /// Whom each new Reputation names.
    std::map<ReputationId, Subject> parties;
    /// The new characters of a roster join the party.
    bool joinParty = true;
};

/// What an import would do. The window and the command line both show it, and then run its command.
struct ImportPlan {
    /// Each line has the form "heading: details".
    std::vector<std::string> lines;
    /// The changes to the sheet of a player's character.
    std::vector<Change> changes;
    std::vector<Conflict> conflicts;
    std::vector<Reputation> newReputations;
    /// What the window should show after the import.
    std::optional<Target> subject;
    Command command;

    /// Returns the first conflict that has no answer, or null.
    const Conflict* unanswered() const;
};

Result<ImportPlan> planImport(const ImportSource& source, const Campaign& campaign,
                              ImportAnswers answers = {});

Command takeIn(storage::Intake intake);

/// Replaces the tables and switches. The command is refused if a table is bad, or would break a character.
Command adoptRules(HouseRules house, std::string label);

/// Returns a file that holds only the campaign's house rules.
Campaign rulesFile(const Campaign& campaign);

// The `describe` functions list what an import would do, one line for each change.

std::vector<std::string> describe(const storage::Intake& intake, const Campaign& campaign);
std::vector<std::string> describe(const RulesInForce& rules, const Campaign& campaign);

} // namespace hmr::app

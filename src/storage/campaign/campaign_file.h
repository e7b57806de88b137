#pragma once

#include "rules/campaign/campaign.h"
#include "storage/writer.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr::storage {

/// The format that this version writes, and the newest that it reads.
constexpr int currentFormat = 4;

struct Loaded {
    Campaign campaign;
    int format = 0;
    /// The places of fields that mean nothing to this version, and so would not be saved again.
    std::vector<std::string> unknownFields;
};

/// Reads a campaign or a player's file. `held` are pictures kept outside the text, as recovery keeps them.
Result<Loaded> readCampaign(std::string_view text, const Pictures& held = {});
Result<Written> writeCampaign(const Campaign& campaign);

/// Checks that whatever a step has changed could be saved. The cost does not grow with what it left alone.
Status checkRanges(const Campaign& before, const Campaign& after);

/// Returns what a file of ours declares itself to hold, in any format, or none for any other file.
std::optional<FileKind> kindOfFile(std::string_view text);

/// Returns the same campaign with every id changed, so that all of it can stand beside the original.
Result<Campaign> withFreshIds(const Campaign& campaign);

/// Returns the adventures that come with the app.
std::vector<Loaded> readyAdventures();

/// Returns the sample campaign, with fresh dice.
Campaign sampleCampaign();

/// Checks that everything that the campaign refers to is there, and within the rules in force.
Status checkReferences(const Campaign& campaign);

/// Works out what a file of an earlier format did not record. `text` is the file as it was read.
void migrate(Campaign& campaign, int format, std::string_view text);

} // namespace hmr::storage

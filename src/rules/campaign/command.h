#pragma once

#include "core/context.h"
#include "core/dialogue.h"
#include "rules/campaign/campaign.h"

#include <functional>
#include <string>
#include <vector>

namespace hmr {

/// One undoable step. `apply` changes a draft of the campaign, and may be run several times.
struct Command {
    /// Completes "Undo: ".
    std::string label;
    std::function<void(Campaign&, Context&)> apply;
    /// Steps in a row with the same key, such as the letters of a name, undo as one.
    std::string mergeKey;
};

/// What a command would do, found by running it on a copy. A preview cannot then differ from the real thing.
struct Rehearsal {
    Campaign after;
    std::vector<Event> events;
};

/// Rolls that `dialogue` lacks are the app's, and are the ones that the real run would make.
Result<Rehearsal> rehearse(const Campaign& campaign, const Command& command, Dialogue dialogue);

} // namespace hmr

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
    /// The text that follows "Undo: " in the menu.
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

/// Runs the command on a copy. The app makes any roll that `dialogue` lacks, exactly as the real run would.
Result<Rehearsal> rehearse(const Campaign& campaign, const Command& command, Dialogue dialogue);

} // namespace hmr

#pragma once

#include "core/context.h"
#include "rules/campaign/campaign.h"

#include <functional>
#include <string>

namespace hmr {

/// One undoable step. `apply` changes a draft of the campaign, and may be run several times.
struct Command {
    /// Completes "Undo: ".
    std::string label;
    std::function<void(Campaign&, Context&)> apply;
    /// Steps in a row with the same key, such as the letters of a name, undo as one.
    std::string mergeKey;
};

} // namespace hmr

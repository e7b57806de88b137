#pragma once

#include "rules/campaign/campaign.h"

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::app {

/// Undo and redo, by keeping the earlier values.
class History {
public:
    explicit History(Shared<Campaign> start) : steps_{{std::move(start), {}, {}}} {}

    const Shared<Campaign>& now() const { return steps_[at_].campaign; }

    void push(Shared<Campaign> campaign, std::string label, std::string mergeKey);

    /// Puts another result in place of the present step's.
    void amend(Shared<Campaign> campaign) { steps_[at_].campaign = std::move(campaign); }

    /// Stops the next step from merging with this one, whatever its merge key.
    void seal() { steps_[at_].mergeKey.clear(); }

    void undo();
    void redo();

    /// Returns none when there is nothing to undo.
    std::optional<std::string> undoLabel() const;
    std::optional<std::string> redoLabel() const;

private:
    struct Step {
        Shared<Campaign> campaign;
        std::string label;
        std::string mergeKey;
    };

    std::vector<Step> steps_;
    std::size_t at_ = 0;
};

} // namespace hmr::app

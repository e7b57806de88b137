#include "app/history.h"

#include <algorithm>

namespace hmr::app {

void History::push(Shared<Campaign> campaign, std::string label, std::string mergeKey) {
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(at_) + 1, steps_.end());
    if (!mergeKey.empty() && mergeKey == steps_[at_].mergeKey) {
        amend(std::move(campaign));
        return;
    }
    steps_.push_back({std::move(campaign), std::move(label), std::move(mergeKey)});
    ++at_;
}

void History::undo() {
    seal();
    at_ -= at_ > 0 ? 1 : 0;
    seal();
}

void History::redo() {
    at_ = std::min(at_ + 1, steps_.size() - 1);
}

std::optional<std::string> History::undoLabel() const {
    return at_ == 0 ? std::nullopt : std::optional(steps_[at_].label);
}

std::optional<std::string> History::redoLabel() const {
    return at_ + 1 == steps_.size() ? std::nullopt : std::optional(steps_[at_ + 1].label);
}

} // namespace hmr::app

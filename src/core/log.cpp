#include "core/log.h"

#include <algorithm>
#include <utility>

namespace hmr {

void Log::append(Shared<Event> event) {
    tail_.push_back(std::move(event));
    if (tail_.size() == chunkSize) {
        auto chunks = *sealed_;
        chunks.emplace_back(std::exchange(tail_, {}));
        sealed_ = std::move(chunks);
    }
}

const Shared<Event>& Log::at(int index) const {
    const std::size_t chunk = index / chunkSize;
    return chunk == sealed_->size() ? tail_.at(index % chunkSize) : sealed_->at(chunk)->at(index % chunkSize);
}

Log Log::newest(int count) const {
    Log kept;
    for (int index = std::max(0, size() - count); index < size(); ++index) {
        kept.append(at(index));
    }
    return kept;
}

} // namespace hmr

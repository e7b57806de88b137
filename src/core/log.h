#pragma once

#include "core/event.h"
#include "core/shared.h"

#include <cstddef>
#include <vector>

namespace hmr {

/// Everything that has happened, oldest first. Copies share all but the last few entries, so a step
/// costs the same however long the campaign has run.
class Log {
public:
    void append(Shared<Event> event);

    int size() const { return static_cast<int>(sealed_->size() * chunkSize + tail_.size()); }

    const Shared<Event>& at(int index) const;

    /// Returns a log of only the newest `count` entries.
    Log newest(int count) const;
    bool operator==(const Log&) const = default;

private:
    static constexpr std::size_t chunkSize = 64;
    using Chunk = std::vector<Shared<Event>>;

    Shared<std::vector<Shared<Chunk>>> sealed_;
    Chunk tail_;
};

} // namespace hmr

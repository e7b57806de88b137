#pragma once

#include "app/files.h"

#include <chrono>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::app {

struct Backup {
    Path path;
    std::chrono::system_clock::time_point taken;
};

/// Rolling copies of each file, kept away from it so that they do not share its fate: the newest ten, and
/// the last of each of the ten days of use before those.
class Backups {
public:
    explicit Backups(Path root) : root_(std::move(root)) {}

    /// Does nothing if the newest copy has the same bytes.
    Status keep(const Path& file, std::string_view bytes,
                std::chrono::system_clock::time_point now = std::chrono::system_clock::now()) const;

    /// Newest first.
    std::vector<Backup> of(const Path& file) const;
    std::optional<Backup> newestSound(const Path& file) const;

private:
    Path folderFor(const Path& file) const;
    Path root_;
};

} // namespace hmr::app

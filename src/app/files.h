#pragma once

#include "app/platform.h"
#include "storage/campaign/campaign_file.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace hmr::app {

/// Tells one version of a file's contents from another.
using Fingerprint = std::uint64_t;
Fingerprint fingerprintOf(std::string_view bytes);

struct OpenedFile {
    storage::Loaded loaded;
    std::string bytes;
};

/// Reads and checks a campaign or a player's file, and never changes it. Errors name the file.
Result<OpenedFile> openFile(const Path& path);
Result<storage::Written> saveFile(const Path& path, const Campaign& campaign);

/// What is in a folder, by name; nothing if it cannot be read.
std::vector<Path> entriesOf(const Path& folder);

} // namespace hmr::app

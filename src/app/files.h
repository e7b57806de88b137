#pragma once

#include "app/disk.h"
#include "storage/campaign/campaign_file.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace hmr::app {

/// Tells one version of a file's contents from another.
using Fingerprint = std::uint64_t;
Fingerprint fingerprintOf(std::string_view bytes);

struct OpenedFile {
    storage::Loaded loaded;
    std::string bytes;
};

/// Reads and checks one of our files, and never changes it. The campaign gets fresh dice. Errors name the
/// file.
Result<OpenedFile> openFile(const Path& path);
Result<storage::Written> saveFile(const Path& path, const Campaign& campaign);

/// Refuses if the path holds one of our files, unless that file is of the kind being written.
Status mayReplace(const Path& path, std::optional<FileKind> writing);

/// Writes a PDF, a picture or an export, which never takes the place of a file of ours.
Status writeOutput(const Path& path, std::string_view bytes);

} // namespace hmr::app

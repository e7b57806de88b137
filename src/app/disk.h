#pragma once

#include "core/result.h"

#include <chrono>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

class QLockFile;

namespace hmr::app {

using Path = std::filesystem::path;

/// Returns the folder that holds this user's backups and recovery.
Path stateFolder();

/// Returns what is in a folder, by name, or nothing if it cannot be read.
std::vector<Path> entriesOf(const Path& folder);

/// Refuses anything but a regular file within the size limit. Errors name the file.
Result<std::string> readFile(const Path& path);

/// Whenever this stops, the file is wholly old or wholly new. A link is followed, and permissions are kept.
Status writeFileSafely(const Path& path, std::string_view bytes);

/// The right to write one file. It lasts as long as this object or its process does, however that ends.
class FileLock {
public:
    /// Waits for whoever holds it, and clears away what an interrupted write has left beside the file.
    static Result<FileLock> take(const Path& file,
                                 std::chrono::milliseconds patience = std::chrono::seconds(30));

    /// Does that clearing alone, if there is any to do.
    static void tidyBeside(const Path& file);

    const Path& file() const { return file_; }

private:
    Path file_;
    std::shared_ptr<QLockFile> lock_;
};

} // namespace hmr::app

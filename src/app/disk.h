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

/// Returns the path that this UTF-8 text names. On Windows, `Path(text)` would misread any letter outside
/// ASCII.
Path pathFrom(const std::string& text);

/// Returns the folder that holds this user's backups and recovery.
Path stateFolder();

/// Returns what is in a folder, by name, or nothing if it cannot be read.
std::vector<Path> entriesOf(const Path& folder);

/// Refuses anything but a regular file within the size limit. Errors name the file.
Result<std::string> readFile(const Path& path);

/// Replaces the file atomically. A link is followed, and permissions are kept.
Status writeFileSafely(const Path& path, std::string_view bytes);

/// An exclusive lock for writing one file. It is released when this object or its process ends.
class FileLock {
public:
    /// Waits for the lock, and removes anything that an interrupted write left beside the file.
    static Result<FileLock> take(const Path& file,
                                 std::chrono::milliseconds patience = std::chrono::seconds(30));

    /// Removes anything that an interrupted write left beside the file.
    static void tidyBeside(const Path& file);

    const Path& file() const { return file_; }

private:
    Path file_;
    std::shared_ptr<QLockFile> lock_;
};

} // namespace hmr::app

#pragma once

#include "core/result.h"

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace hmr::app {

// Every call to the operating system that the standard library cannot make is behind this header.

using Path = std::filesystem::path;

/// Refuses anything but a regular file within the size limit. Errors name the file.
Result<std::string> readFile(const Path& path);

/// Writes a temporary file beside the target, flushes it, and renames it into place. Whenever it stops, the
/// target is wholly old or wholly new. A link is followed, and permissions are kept.
Status writeFileSafely(const Path& path, std::string_view bytes);

/// Held for as long as this object or its process lives, however that ends.
class FileLock {
public:
    /// Null if someone else holds it, or the file cannot be made.
    static std::unique_ptr<FileLock> take(const Path& path);

    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

private:
    int descriptor_;
};

} // namespace hmr::app

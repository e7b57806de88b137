#pragma once

#include "app/files.h"

#include <chrono>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::app {

struct Backup {
    /// Copies other than `Routine` ones hold work that exists nowhere else, and are kept for 30 days.
    enum class Reason { Routine, Overwritten, Discarded };

    Path path;
    std::chrono::system_clock::time_point taken;
    Reason reason = Reason::Routine;
    /// The file that was backed up, if known.
    Path original;
};

/// Keeps rolling copies of each file in a separate folder: the newest ten, and the last copy from each of the
/// ten earlier days of use.
class Backups {
public:
    explicit Backups(Path root) : root_(std::move(root)) {}

    /// Backs up these bytes. A routine copy is skipped if the newest copy has the same bytes.
    Status keep(const Path& file, std::string_view bytes, Backup::Reason reason = Backup::Reason::Routine,
                std::chrono::system_clock::time_point now = std::chrono::system_clock::now()) const;

    /// Keeps a file that has just been read. If it was moved or copied here, its backups follow it.
    Status keepOpened(const Path& file, std::string_view bytes) const;

    /// Keeps work that the user has chosen not to save. `file` is none if it has never had one.
    Status keepDiscarded(const std::optional<Path>& file, const Campaign& campaign) const;

    /// Returns the file's backups, newest first.
    std::vector<Backup> of(const Path& file) const;

    /// Returns the overwritten and discarded work of every file, newest first.
    std::vector<Backup> setAside() const;

    /// Returns the newest readable backup that is not discarded work. If the file has none, looks among the
    /// backups of a file of the same name that is no longer where it was.
    std::optional<Backup> newestSound(const Path& file) const;

private:
    Path folderFor(const Path& file) const;
    Path root_;
};

struct Stored {
    Fingerprint fingerprint = 0;
    double fullness = 0;
    /// Set if the file was saved but its backup failed.
    std::optional<Error> backupError;
};

/// Saves the locked file, and backs up its old and new contents. If the old contents do not match `known`,
/// they are set aside as overwritten; if that fails, nothing is written.
Result<Stored> store(const FileLock& lock, const Campaign& campaign, const Backups& backups,
                     std::optional<Fingerprint> known = {});

/// Takes the lock, and stores a file that has not been read here.
Result<Stored> store(const Path& path, const Campaign& campaign, const Backups& backups);

} // namespace hmr::app

#pragma once

#include "app/files.h"

#include <chrono>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::app {

struct Backup {
    /// All but a `Routine` copy are work that is nowhere else, and are kept for 30 days.
    enum class Reason { Routine, Overwritten, Discarded };

    Path path;
    std::chrono::system_clock::time_point taken;
    Reason reason = Reason::Routine;
    /// The file that it is a copy of, if that is known.
    Path original;
};

/// Rolling copies of each file, kept away from it so that they do not share its fate: the newest ten, and
/// the last of each of the ten days of use before those.
class Backups {
public:
    explicit Backups(Path root) : root_(std::move(root)) {}

    /// A routine copy is not made if the newest one has the same bytes.
    Status keep(const Path& file, std::string_view bytes, Backup::Reason reason = Backup::Reason::Routine,
                std::chrono::system_clock::time_point now = std::chrono::system_clock::now()) const;

    /// Keeps a file that has just been read. If it was moved or copied here, its backups follow it.
    Status keepOpened(const Path& file, std::string_view bytes) const;

    /// Keeps work that the user has chosen not to save. `file` is none if it has never had one.
    Status keepDiscarded(const std::optional<Path>& file, const Campaign& campaign) const;

    /// The newest comes first.
    std::vector<Backup> of(const Path& file) const;

    /// Returns the overwritten and discarded work of every file, newest first.
    std::vector<Backup> setAside() const;

    /// If the file has none, this looks among those of a file of the same name that is no longer where it
    /// was.
    std::optional<Backup> newestSound(const Path& file) const;

private:
    Path folderFor(const Path& file) const;
    Path root_;
};

struct Stored {
    Fingerprint fingerprint = 0;
    double fullness = 0;
    /// The file was saved, but its backup could not be.
    std::optional<Error> backupError;
};

/// Saves the locked file, with a backup of what it held and of what it now holds. Unless it held what `known`
/// says, the old version is set aside as overwritten, and nothing is written if that fails.
Result<Stored> store(const FileLock& lock, const Campaign& campaign, const Backups& backups,
                     std::optional<Fingerprint> known = {});

/// Takes the lock, and stores a file that has not been read here.
Result<Stored> store(const Path& path, const Campaign& campaign, const Backups& backups);

} // namespace hmr::app

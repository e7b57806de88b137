#pragma once

#include "app/document.h"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace hmr::app {

/// Keeps a copy of unsaved work on disk, written on its own thread, for the next start to offer after a
/// crash. Each running window has its own folder, and holds a lock on it for as long as it lives.
class Recovery {
public:
    explicit Recovery(const Path& root);
    Recovery(const Recovery&) = delete;
    Recovery& operator=(const Recovery&) = delete;

    /// Writes any pending copy. Unsaved work stays on disk unless `clear` was called.
    ~Recovery();

    /// Returns at once. The copy is written within half a second, or removed if the document is clean.
    void follow(const Document& document);
    void clear();

    /// Returns when the disk is up to date.
    void flush();

    /// Returns why the last write failed, if it did.
    std::optional<Error> failure() const;

private:
    struct Work {
        std::optional<Shared<Campaign>> campaign;
        std::optional<FileOrigin> origin;
    };

    void post(Work work);
    void serve();
    Status write(const Work& work);

    Path folder_;
    std::optional<FileLock> lock_;
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Work> waiting_;
    bool writing_ = false;
    bool hurry_ = false;
    bool stopping_ = false;
    std::optional<Error> failure_;
    std::thread thread_;
};

/// Work left by a window that crashed. While this object lives, other windows do not offer the same work.
class Abandoned {
public:
    /// Returns the abandoned work under `root`, newest first.
    static std::vector<Abandoned> find(const Path& root);

    Result<Document> restore() const;

    /// Moves the work among the backups, where it stays for 30 days. If that fails, it stays here.
    Status discard(const Backups& backups);

    /// Deletes the work, once another copy of it is safe.
    void remove();

private:
    Abandoned(Path folder, FileLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

    Path folder_;
    std::optional<FileLock> lock_;
};

} // namespace hmr::app

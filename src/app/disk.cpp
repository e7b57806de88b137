#include "app/disk.h"

#include "app/system.h"
#include "storage/limits.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>
#include <QStandardPaths>
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <system_error>
#include <thread>
#include <tuple>

namespace hmr::app {

namespace {

/// A write takes less time than this. Qt never breaks the lock of a process that is still alive.
constexpr std::chrono::seconds longestWrite{3};

/// Windows cannot replace a file while a virus scanner or a sync client is reading it.
constexpr int mostTries = 15;
constexpr std::chrono::milliseconds betweenTries{100};

Error failure(const Path& path, std::string_view doing, const QIODevice& device) {
    return {path.string(), fmt::format("could not {} it: {}", doing, device.errorString().toStdString())};
}

QFileInfo targetOf(const Path& file) {
    const QFileInfo given(file);
    return given.exists() ? QFileInfo(given.canonicalFilePath()) : given;
}

QFileInfo lockBeside(const QFileInfo& target) {
    return QFileInfo(target.dir(), "." + target.fileName() + ".lock");
}

/// QSaveFile adds six letters to the name, as a user's "war.hmr.backup" does. So a file is taken for a
/// temporary one only if it was written just as the dead writer took its lock.
void removeTemporaries(const QFileInfo& target, const QDateTime& locked) {
    for (const QFileInfo& other : target.dir().entryInfoList({"*.??????"}, QDir::Files | QDir::Hidden)) {
        const std::chrono::milliseconds age(locked.msecsTo(other.lastModified()));
        if (other.completeBaseName() == target.fileName() && age.count() >= 0 && age < longestWrite) {
            QFile::remove(other.filePath());
        }
    }
}

} // namespace

Path pathFrom(const std::string& text) {
    return QFileInfo(QString::fromStdString(text)).filesystemFilePath();
}

Path stateFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)).filesystemPath() /
           "his-majestys-reign";
}

std::vector<Path> entriesOf(const Path& folder) {
    std::vector<Path> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

Result<std::string> readFile(const Path& path) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return Error{path.string(), "this is not a file"};
    }
    if (static_cast<std::size_t>(info.size()) > storage::mostFileBytes) {
        return Error{path.string(), fmt::format("the file is larger than {} MiB",
                                                storage::mostFileBytes / storage::mebibyte)};
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return failure(path, "open", file);
    }
    std::string bytes(info.size(), '\0');
    const qint64 count = file.read(bytes.data(), info.size());
    if (count < 0) {
        return failure(path, "read", file);
    }
    bytes.resize(count);
    return bytes;
}

Status writeFileSafely(const Path& path, std::string_view bytes) {
    const QFileInfo info(path);
    if (info.exists() && !info.isFile()) {
        return Error{path.string(), "this is not a file"};
    }
    for (int tries = 1;; ++tries) {
        QSaveFile file(info.filePath());
        // Qt 6.4's `commit` overlooks a failure of its own flush.
        if (file.open(QIODevice::WriteOnly) &&
            file.write(QByteArrayView(bytes).data(), std::ssize(bytes)) == std::ssize(bytes) &&
            file.flush() && commitToDisk(file)) {
            return ok();
        }
        if (file.error() != QFileDevice::RenameError || tries == mostTries) {
            return failure(path, "write", file);
        }
        std::this_thread::sleep_for(betweenTries);
    }
}

Result<FileLock> FileLock::take(const Path& file, std::chrono::milliseconds patience) {
    const QFileInfo target = targetOf(file);
    const QFileInfo lockFile = lockBeside(target);
    const QDateTime lockedBefore = lockFile.lastModified();
    FileLock held;
    held.file_ = file;
    held.lock_ = std::make_shared<QLockFile>(lockFile.filePath());
    held.lock_->setStaleLockTime(longestWrite);
    if (!held.lock_->tryLock(patience)) {
        return Error{file.string(), held.lock_->error() == QLockFile::LockFailedError
                                        ? "another program is writing it; try again when that has finished"
                                    : target.dir().exists()
                                        ? "could not write it: its folder is full or read-only"
                                        : "could not write it: there is no such folder"};
    }
    if (lockedBefore.isValid()) {
        removeTemporaries(target, lockedBefore);
    }
    return held;
}

void FileLock::tidyBeside(const Path& file) {
    if (lockBeside(targetOf(file)).exists()) {
        std::ignore = take(file, {});
    }
}

} // namespace hmr::app

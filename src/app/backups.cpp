#include "app/backups.h"

#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <system_error>
#include <tuple>

namespace hmr::app {

namespace {

using std::chrono::milliseconds;
using Reason = Backup::Reason;
constexpr int recentKept = 10;
constexpr std::size_t daysKept = 10;
constexpr std::chrono::days setAsideFor{30};
constexpr std::string_view originalFile = "original";

/// A copy is named by its time, one of these, and its file's extension.
constexpr std::array<std::string_view, 3> reasonMarks{"", "-overwritten", "-discarded"};

std::vector<Backup> backupsIn(const Path& folder) {
    const auto original = readFile(folder / originalFile);
    std::vector<Backup> backups;
    for (const Path& path : entriesOf(folder)) {
        const std::string stem = path.stem().string();
        std::int64_t stamp = 0;
        const auto [rest, error] = std::from_chars(stem.data(), stem.data() + stem.size(), stamp);
        const auto* mark = std::ranges::find(reasonMarks, std::string_view(rest));
        if (error == std::errc{} && mark != reasonMarks.end()) {
            backups.push_back({path, std::chrono::system_clock::time_point(milliseconds(stamp)),
                               static_cast<Reason>(mark - reasonMarks.begin()),
                               pathFrom(original ? *original : "")});
        }
    }
    std::ranges::reverse(backups);
    return backups;
}

bool newestIs(const std::vector<Backup>& backups, std::string_view bytes) {
    std::error_code ignored;
    if (backups.empty() || std::filesystem::file_size(backups.front().path, ignored) != bytes.size()) {
        return false;
    }
    const auto newest = readFile(backups.front().path);
    return newest && *newest == bytes;
}

void thinOut(const std::vector<Backup>& newestFirst, std::chrono::system_clock::time_point now) {
    std::set<std::chrono::sys_days> days;
    int routine = 0;
    for (const Backup& backup : newestFirst) {
        const bool kept =
            backup.reason != Reason::Routine
                ? now - backup.taken <= setAsideFor
                : ++routine <= recentKept ||
                      (days.insert(std::chrono::floor<std::chrono::days>(backup.taken)).second &&
                       days.size() <= daysKept);
        if (std::error_code ignored; !kept) {
            std::filesystem::remove(backup.path, ignored);
        }
    }
}

Path wholePath(const Path& file) {
    std::error_code error;
    const Path whole = std::filesystem::weakly_canonical(std::filesystem::absolute(file, error), error);
    return error ? file : whole;
}

} // namespace

Path Backups::folderFor(const Path& file) const {
    return root_ / fmt::format("{:016x}", fingerprintOf(wholePath(file).string()));
}

std::vector<Backup> Backups::of(const Path& file) const {
    return backupsIn(folderFor(file));
}

Status Backups::keep(const Path& file, std::string_view bytes, Reason reason,
                     std::chrono::system_clock::time_point now) const {
    const Path folder = folderFor(file);
    const auto existing = backupsIn(folder);
    if (reason == Reason::Routine && newestIs(existing, bytes)) {
        return ok();
    }
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    if (!std::filesystem::exists(folder / originalFile, ignored)) {
        std::ignore = writeFileSafely(folder / originalFile, wholePath(file).string());
    }
    // The clock may have been put back, and this copy must still count as the newest.
    const auto taken = existing.empty() ? now : std::max(now, existing.front().taken + milliseconds(1));
    Status written = writeFileSafely(
        folder / pathFrom(fmt::format(
                     "{:015}{}{}", std::chrono::floor<milliseconds>(taken).time_since_epoch().count(),
                     reasonMarks.at(static_cast<std::size_t>(reason)), file.extension().string())),
        bytes);
    if (written) {
        thinOut(backupsIn(folder), now);
    }
    return written;
}

Status Backups::keepOpened(const Path& file, std::string_view bytes) const {
    const auto endsWithFile = [&](std::vector<Backup> backups) {
        std::erase_if(backups, [](const Backup& backup) { return backup.reason != Reason::Routine; });
        return newestIs(backups, bytes);
    };
    const Path own = folderFor(file);
    for (const Path& folder : endsWithFile(of(file)) ? std::vector<Path>() : entriesOf(root_)) {
        const auto earlier = backupsIn(folder);
        if (!endsWithFile(earlier)) {
            continue;
        }
        std::error_code ignored;
        std::filesystem::create_directories(own, ignored);
        for (const Backup& backup : earlier) {
            if (backup.reason == Reason::Routine) {
                std::filesystem::copy_file(backup.path, own / backup.path.filename(), ignored);
            }
        }
        std::ignore = writeFileSafely(own / originalFile, wholePath(file).string());
        break;
    }
    return keep(file, bytes);
}

Status Backups::keepDiscarded(const std::optional<Path>& file, const Campaign& campaign) const {
    std::string name = titleOf(campaign);
    std::ranges::replace_if(
        name, [](char letter) { return letter == '/' || letter == '\\' || letter == ':'; }, ' ');
    const auto written = storage::writeCampaign(campaign);
    return written ? keep(file.value_or(root_ / pathFrom(name + " (never saved).hmr")), written->text,
                          Reason::Discarded)
                   : written.error();
}

std::vector<Backup> Backups::setAside() const {
    std::vector<Backup> found;
    for (const Path& folder : entriesOf(root_)) {
        std::ranges::copy_if(backupsIn(folder), std::back_inserter(found),
                             [](const Backup& backup) { return backup.reason != Reason::Routine; });
    }
    std::ranges::sort(found, std::greater{}, &Backup::taken);
    return found;
}

std::optional<Backup> Backups::newestSound(const Path& file) const {
    std::vector<Backup> backups = of(file);
    for (const Path& folder : backups.empty() ? entriesOf(root_) : std::vector<Path>()) {
        std::ranges::copy_if(backupsIn(folder), std::back_inserter(backups), [&](const Backup& backup) {
            std::error_code ignored;
            return backup.original.filename() == file.filename() &&
                   !std::filesystem::exists(backup.original, ignored);
        });
    }
    std::ranges::sort(backups, std::greater{}, &Backup::taken);
    const auto sound = std::ranges::find_if(backups, [](const Backup& backup) {
        return backup.reason != Reason::Discarded && openFile(backup.path);
    });
    return sound == backups.end() ? std::nullopt : std::optional(*sound);
}

Result<Stored> store(const FileLock& lock, const Campaign& campaign, const Backups& backups,
                     std::optional<Fingerprint> known) {
    const Path& path = lock.file();
    const auto old = readFile(path);
    if (std::error_code ignored; !old && std::filesystem::exists(path, ignored)) {
        return old.error();
    }
    Status kept = ok();
    if (old && fingerprintOf(*old) == known) {
        kept = backups.keepOpened(path, *old);
    } else if (const Status allowed = mayReplace(path, campaign.kind); !allowed) {
        return allowed.error();
    } else if (const Status aside = old ? backups.keep(path, *old, Reason::Overwritten) : ok(); !aside) {
        return Error{path.string(), "what it holds now could not be backed up: " + aside.error().text()};
    }
    const auto written = saveFile(path, campaign);
    if (!written) {
        return written.error();
    }
    if (const Status keptNew = backups.keep(path, written->text); !keptNew) {
        kept = keptNew;
    }
    return Stored{fingerprintOf(written->text), written->fullness,
                  kept ? std::nullopt : std::optional(kept.error())};
}

Result<Stored> store(const Path& path, const Campaign& campaign, const Backups& backups) {
    const auto lock = FileLock::take(path);
    return lock ? store(*lock, campaign, backups) : lock.error();
}

} // namespace hmr::app

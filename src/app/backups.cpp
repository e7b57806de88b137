#include "app/backups.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <set>
#include <string>
#include <system_error>

namespace hmr::app {

namespace {

using std::chrono::milliseconds;
constexpr std::size_t recentKept = 10;
constexpr std::size_t daysKept = 10;

void thinOut(const std::vector<Backup>& newestFirst) {
    std::set<std::chrono::sys_days> days;
    for (std::size_t index = recentKept; index < newestFirst.size(); ++index) {
        const bool lastOfItsDay =
            days.insert(std::chrono::floor<std::chrono::days>(newestFirst[index].taken)).second;
        std::error_code ignored;
        if (!lastOfItsDay || days.size() > daysKept) {
            std::filesystem::remove(newestFirst[index].path, ignored);
        }
    }
}

} // namespace

Path Backups::folderFor(const Path& file) const {
    std::error_code error;
    const Path whole = std::filesystem::weakly_canonical(std::filesystem::absolute(file, error), error);
    return root_ / fmt::format("{:016x}", fingerprintOf((error ? file : whole).string()));
}

std::vector<Backup> Backups::of(const Path& file) const {
    std::vector<Backup> backups;
    for (const Path& path : entriesOf(folderFor(file))) {
        const std::string stem = path.stem().string();
        std::int64_t stamp = 0;
        if (std::from_chars(stem.data(), stem.data() + stem.size(), stamp).ec == std::errc{}) {
            backups.push_back({path, std::chrono::system_clock::time_point(milliseconds(stamp))});
        }
    }
    std::ranges::reverse(backups);
    return backups;
}

Status Backups::keep(const Path& file, std::string_view bytes,
                     std::chrono::system_clock::time_point now) const {
    if (const auto existing = of(file); !existing.empty()) {
        if (const auto newest = readFile(existing.front().path); newest && *newest == bytes) {
            return ok();
        }
        // The clock may have been put back, and this copy must still count as the newest.
        now = std::max(now, existing.front().taken + milliseconds(1));
    }
    const Path folder = folderFor(file);
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    const auto stamp = std::chrono::floor<milliseconds>(now).time_since_epoch().count();
    Status written =
        writeFileSafely(folder / fmt::format("{:015}{}", stamp, file.extension().string()), bytes);
    if (written) {
        thinOut(of(file));
    }
    return written;
}

std::optional<Backup> Backups::newestSound(const Path& file) const {
    for (const Backup& backup : of(file)) {
        if (openFile(backup.path)) {
            return backup;
        }
    }
    return std::nullopt;
}

} // namespace hmr::app

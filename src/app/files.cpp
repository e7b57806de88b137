#include "app/files.h"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

namespace hmr::app {

Fingerprint fingerprintOf(std::string_view bytes) {
    // FNV-1a: unlike std::hash it is the same in every build, and recovery and backups keep it on disk.
    Fingerprint hash = 0xcbf29ce484222325;
    for (const char byte : bytes) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
    return hash;
}

Result<OpenedFile> openFile(const Path& path) {
    auto bytes = readFile(path);
    if (!bytes) {
        return bytes.error();
    }
    auto loaded = storage::readCampaign(*bytes);
    if (!loaded) {
        return loaded.error().within(path.string());
    }
    return OpenedFile{std::move(*loaded), std::move(*bytes)};
}

Result<storage::Written> saveFile(const Path& path, const Campaign& campaign) {
    auto written = storage::writeCampaign(campaign);
    if (!written) {
        return written.error().within(path.string());
    }
    if (const Status saved = writeFileSafely(path, written->text); !saved) {
        return saved.error();
    }
    return written;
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

} // namespace hmr::app

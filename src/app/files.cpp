#include "app/files.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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
    loaded->campaign.diceSeed = entropy();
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

Status mayReplace(const Path& path, std::optional<FileKind> writing) {
    struct Description {
        FileKind id;
        std::string_view extension;
        std::string_view name;
    };

    constexpr std::array<Description, 4> kinds{{{FileKind::Campaign, ".hmr", "a campaign"},
                                                {FileKind::Character, ".hmrchar", "a player’s character"},
                                                {FileKind::Rules, ".hmrrules", "house rules"},
                                                {FileKind::Adventure, ".hmradv", "an adventure"}}};
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        return ok();
    }
    const auto bytes = readFile(path);
    const auto held = bytes ? storage::kindOfFile(*bytes) : std::nullopt;
    // A damaged file may still be mended, so its extension speaks for it.
    const auto* kind =
        held ? findById(kinds, *held)
             : std::ranges::find(kinds, lowered(path.extension().string()), &Description::extension);
    if (kind == kinds.end() || kind->id == writing) {
        return ok();
    }
    return Error{path.string(),
                 fmt::format("that file holds {}, and is left as it is; choose another name", kind->name)};
}

Status writeOutput(const Path& path, std::string_view bytes) {
    const Status allowed = mayReplace(path, std::nullopt);
    return allowed ? writeFileSafely(path, bytes) : allowed;
}

} // namespace hmr::app

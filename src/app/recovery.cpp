#include "app/recovery.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace hmr::app {

namespace {

namespace fs = std::filesystem;
constexpr std::chrono::milliseconds gatherTime{400};
constexpr std::string_view workFile = "work.json";
constexpr std::string_view originFile = "home";
constexpr std::string_view pictureFolder = "pictures";

std::string textOf(const std::optional<FileOrigin>& origin) {
    return origin ? fmt::format("{} {}", origin->fingerprint, origin->path.string()) : "";
}

std::optional<FileOrigin> originFrom(const std::string& text) {
    FileOrigin origin;
    const auto space = text.find(' ');
    if (space == std::string::npos ||
        std::from_chars(text.data(), text.data() + space, origin.fingerprint).ec != std::errc{}) {
        return std::nullopt;
    }
    origin.path = pathFrom(text.substr(space + 1));
    return origin;
}

} // namespace

Recovery::Recovery(const Path& root)
    : folder_(root / fmt::format("{:020}-{:016x}",
                                 std::chrono::system_clock::now().time_since_epoch().count(), entropy())),
      thread_([this] { serve(); }) {}

Recovery::~Recovery() {
    flush();
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    wake_.notify_all();
    thread_.join();
}

void Recovery::follow(const Document& document) {
    post(document.dirty() ? Work{document.snapshot(), document.origin()} : Work{});
}

void Recovery::clear() {
    post({});
}

void Recovery::post(Work work) {
    const std::scoped_lock lock(mutex_);
    // A stale copy must not outlive the save that made it needless.
    hurry_ = hurry_ || !work.campaign;
    waiting_ = std::move(work);
    wake_.notify_all();
}

void Recovery::flush() {
    std::unique_lock lock(mutex_);
    hurry_ = waiting_.has_value();
    wake_.notify_all();
    wake_.wait(lock, [&] { return !waiting_ && !writing_; });
}

std::optional<Error> Recovery::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

void Recovery::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [&] { return waiting_ || stopping_; });
        if (stopping_) {
            return;
        }
        // A burst of keys makes one write.
        wake_.wait_for(lock, gatherTime, [&] { return hurry_; });
        const Work work = std::exchange(waiting_, std::nullopt).value_or(Work{});
        hurry_ = false;
        writing_ = true;
        lock.unlock();
        const Status written = write(work);
        lock.lock();
        writing_ = false;
        failure_ = written ? std::nullopt : std::optional(written.error());
        wake_.notify_all();
    }
}

Status Recovery::write(const Work& work) {
    std::error_code ignored;
    if (!work.campaign) {
        fs::remove(folder_ / workFile, ignored);
        lock_.reset();
        fs::remove_all(folder_, ignored);
        return ok();
    }
    fs::create_directories(folder_ / pictureFolder, ignored);
    if (!lock_) {
        auto lock = FileLock::take(folder_ / workFile);
        if (!lock) {
            return lock.error();
        }
        lock_ = std::move(*lock);
    }
    // Pictures are large and never change, so each is written once, and before anything refers to it.
    Campaign bare = **work.campaign;
    for (const auto& [id, bytes] : std::exchange(bare.pictures, {})) {
        const Path path = folder_ / pictureFolder / id.text();
        if (Status written = fs::exists(path, ignored) ? ok() : writeFileSafely(path, *bytes); !written) {
            return written;
        }
    }
    if (const auto known = readFile(folder_ / originFile); !known || *known != textOf(work.origin)) {
        if (Status written = writeFileSafely(folder_ / originFile, textOf(work.origin)); !written) {
            return written;
        }
    }
    const auto saved = saveFile(folder_ / workFile, bare);
    return saved ? ok() : saved.error();
}

std::vector<Abandoned> Abandoned::find(const Path& root) {
    std::vector<Abandoned> found;
    for (const Path& folder : entriesOf(root)) {
        auto lock = FileLock::take(folder / workFile, {});
        if (!lock) {
            continue;
        }
        Abandoned work(folder, std::move(*lock));
        if (std::error_code ignored; fs::exists(folder / workFile, ignored)) {
            found.push_back(std::move(work));
        } else {
            work.remove();
        }
    }
    std::ranges::reverse(found);
    return found;
}

Result<Document> Abandoned::restore() const {
    Pictures pictures;
    for (const Path& path : entriesOf(folder_ / pictureFolder)) {
        if (auto bytes = readFile(path)) {
            pictures.emplace(PictureId{path.filename().string()}, std::move(*bytes));
        }
    }
    const auto text = readFile(folder_ / workFile);
    if (!text) {
        return text.error();
    }
    auto loaded = storage::readCampaign(*text, pictures);
    if (!loaded) {
        return loaded.error().within((folder_ / workFile).string());
    }
    loaded->campaign.diceSeed = entropy();
    const auto origin = readFile(folder_ / originFile);
    return Document(std::move(loaded->campaign), origin ? originFrom(*origin) : std::nullopt,
                    Document::Start::Unsaved);
}

Status Abandoned::discard(const Backups& backups) {
    Status kept = ok();
    if (const auto document = restore()) {
        const auto& origin = document->origin();
        kept =
            backups.keepDiscarded(origin ? std::optional(origin->path) : std::nullopt, document->campaign());
    } else if (const auto text = readFile(folder_ / workFile)) {
        kept = backups.keep(folder_.parent_path() / "Unreadable.hmr", *text, Backup::Reason::Discarded);
    }
    if (kept) {
        remove();
    }
    return kept;
}

void Abandoned::remove() {
    std::error_code ignored;
    fs::remove(folder_ / workFile, ignored);
    lock_.reset();
    fs::remove_all(folder_, ignored);
}

} // namespace hmr::app

#include "app/recovery.h"
#include "support/catch.h"
#include "support/table.h"

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

// These tests use calls that Windows lacks.

namespace hmr::app {

namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

/// Runs `work` in another process and kills it outright after `delay`.
void killAfter(std::chrono::microseconds delay, const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        std::_Exit(0);
    }
    REQUIRE(child > 0); // A failed fork gives -1, which `kill` takes to mean every process.
    std::this_thread::sleep_for(delay);
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
}

TEST_CASE("A save that is killed leaves the file wholly old or wholly new") {
    const Scratch scratch;
    const std::array versions{std::string(300'000, 'a'), std::string(200'000, 'b')};
    const Path path = scratch.write("game.hmr", versions[0]);
    DiceSource dice(4);
    for (int trial = 0; trial < 30; ++trial) {
        killAfter(std::chrono::microseconds(dice.below(8000)), [&] {
            for (int save = 1; save < 10'000 && writeFileSafely(path, versions.at(save % 2)); ++save) {
            }
        });
        const std::string found = contentsOf(path);
        REQUIRE((found == versions[0] || found == versions[1]));
    }
}

TEST_CASE("A short write or a failed rename loses nothing") {
    const Scratch scratch;
    const Backups backups(scratch / "backups");
    Table table({soldier("private", "Dobbs")});
    REQUIRE(table.document.saveAs(scratch / "game.hmr", backups));
    const std::string before = contentsOf(scratch / "game.hmr");
    table.play(renameCampaign("Changed"));

    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit tight{100, limit.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto cutShort = table.document.saveAs(scratch / "game.hmr", backups);
    setrlimit(RLIMIT_FSIZE, &limit);
    std::signal(SIGXFSZ, handler);
    CHECK_SAYS(cutShort.error().text(), "game.hmr: could not write it");

    fs::create_directory(scratch / "folder.hmr");
    CHECK_FALSE(table.document.saveAs(scratch / "folder.hmr", backups));
    CHECK(contentsOf(scratch / "game.hmr") == before);
    CHECK(table.document.dirty());
    CHECK(table.document.origin()->path == scratch / "game.hmr");
    CHECK(entriesOf(scratch.path).size() == 3);
}

TEST_CASE("Saving follows a link and keeps the file's permissions") {
    const Scratch scratch;
    const Path real = scratch.write("real.hmr", "old");
    fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(real, scratch / "link.hmr");
    REQUIRE(writeFileSafely(scratch / "link.hmr", "new"));
    CHECK(fs::is_symlink(scratch / "link.hmr"));
    CHECK(contentsOf(real) == "new");
    CHECK(fs::status(real).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("What a killed save leaves beside the file is cleared away, and nothing of the user's is") {
    const Scratch scratch;
    const Path file = scratch.write("game.hmr", "saved");
    killAfter(500ms, [&] {
        const auto lock = FileLock::take(file);
        scratch.write("game.hmr.AbCdEf", "half");
        std::this_thread::sleep_for(60s);
    });
    REQUIRE(entriesOf(scratch.path).size() == 3);
    const Path copy = scratch.write("game.hmr.backup", "saved");
    fs::last_write_time(copy, fs::last_write_time(copy) + 1min);
    FileLock::tidyBeside(file);
    CHECK(entriesOf(scratch.path) == std::vector{file, copy});
}

TEST_CASE("A killed process leaves its work, pictures and file's name for the next start") {
    const Scratch scratch;
    Table table({soldier("private", "Dobbs")});
    REQUIRE(table.document.saveAs(scratch / "game.hmr", Backups(scratch / "backups")));
    table.play(setPortrait(table[0].id, PictureId{std::string(64, 'a')}, std::string("PICTURE")));
    killAfter(2s, [&] {
        Recovery recovery(scratch / "recovery");
        recovery.follow(table.document);
        std::this_thread::sleep_for(60s);
    });
    auto found = Abandoned::find(scratch / "recovery");
    REQUIRE(found.size() == 1);
    const auto restored = found.front().restore();
    Campaign expected = table.campaign();
    CHECK(std::exchange(expected.diceSeed, restored->campaign().diceSeed) != restored->campaign().diceSeed);
    CHECK(restored->campaign() == expected);
    CHECK(restored->dirty());
    CHECK(restored->origin()->path == scratch / "game.hmr");
    CHECK_FALSE(restored->changedOnDisk());
    const Backups backups(scratch / "backups");
    REQUIRE(found.front().discard(backups));
    CHECK(entriesOf(scratch / "recovery").empty());
    CHECK(openFile(backups.setAside().at(0).path)->loaded.campaign.pictures == expected.pictures);
}

} // namespace

} // namespace hmr::app

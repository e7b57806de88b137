#include "app/importing.h"
#include "app/recovery.h"
#include "rules/combat/round.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>

#include <chrono>
#include <filesystem>
#include <fstream>
#include <functional>
#include <string>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

namespace hmr::app {

namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

TEST_CASE("A save waits for a scanner that is reading the file") {
    const Scratch scratch;
    const Path path = scratch.write("game.hmr", "old");
    std::ifstream scanner(path);
    std::thread scanning([&] {
        std::this_thread::sleep_for(150ms);
        scanner.close();
    });
    const Status written = writeFileSafely(path, "new");
    scanning.join();
    CHECK(written);
    CHECK(contentsOf(path) == "new");
    CHECK(entriesOf(scratch.path).size() == 1);
}

TEST_CASE("A file with a name in any alphabet is saved, backed up and recovered under that name") {
    const Scratch scratch;
    const Path file = scratch / "João" / pathFrom("Багратион.hmr");
    fs::create_directory(file.parent_path());
    REQUIRE(file.filename().u16string() == u"Багратион.hmr");
    const Backups backups(scratch / "João/backups");
    Table table;
    REQUIRE(table.document.saveAs(file, backups));
    CHECK(openFile(file));
    CHECK(backups.of(file).at(0).original.filename() == file.filename());
    CHECK_SAYS(openFile(scratch / "Кутузов.hmr").error().text(), "Кутузов.hmr");

    table.play(renameCampaign("Бородино: 1812"));
    Recovery(scratch / "João/recovery").follow(table.document);
    auto left = Abandoned::find(scratch / "João/recovery");
    CHECK(left.at(0).restore()->origin()->path == file);
    REQUIRE(left.at(0).discard(backups));
    CHECK(Abandoned::find(scratch / "João/recovery").empty());

    REQUIRE(backups.keepDiscarded(std::nullopt, table.campaign()));
    CHECK(std::ranges::count(backups.setAside(), "Бородино  1812 (never saved).hmr",
                             [](const Backup& each) { return each.original.filename().string(); }) == 1);
}

TEST_CASE("Backups keep the newest ten and one for each earlier day") {
    const Scratch scratch;
    const Backups backups(scratch / "backups");
    const std::chrono::system_clock::time_point start(24h * 20'000);
    for (int day = 0; day < 15; ++day) {
        for (int save = 0; save < 5; ++save) {
            REQUIRE(backups.keep(scratch / "game.hmr", fmt::format("{}.{}", day, save),
                                 Backup::Reason::Routine, start + 24h * day + 1h * save));
        }
    }
    const auto kept = backups.of(scratch / "game.hmr");
    REQUIRE(kept.size() == 20);
    CHECK(contentsOf(kept[0].path) == "14.4");
    CHECK(contentsOf(kept[9].path) == "13.0");
    CHECK(contentsOf(kept[19].path) == "3.4");
    CHECK(backups.of(scratch / "another.hmr").empty());
}

TEST_CASE("Another program's change is noticed, and kept as a backup if it is overwritten") {
    const Scratch scratch;
    const Backups backups(scratch / "backups");
    Table table;
    REQUIRE(table.document.saveAs(scratch / "game.hmr", backups));
    CHECK_FALSE(table.document.changedOnDisk());
    scratch.write("game.hmr", "theirs");
    CHECK(table.document.changedOnDisk());
    REQUIRE(table.document.saveAs(scratch / "game.hmr", backups));
    for (int save = 0; save < 15; ++save) {
        table.play(renameCampaign(std::to_string(save)));
        REQUIRE(table.document.saveAs(scratch / "game.hmr", backups));
    }
    const auto later = [&](int days) {
        REQUIRE(backups.keep(scratch / "game.hmr", std::to_string(-days), Backup::Reason::Routine,
                             std::chrono::system_clock::now() + 24h * days));
        return backups.setAside();
    };
    CHECK(contentsOf(later(29).at(0).path) == "theirs");
    CHECK(later(31).empty());
}

TEST_CASE("A file is not overwritten if what it holds cannot be set aside") {
    const Scratch scratch;
    Table table;
    CHECK_FALSE(table.document.saveAs(scratch.write("game.hmr", "theirs"),
                                      Backups(scratch.write("a file", "") / "backups")));
    CHECK(contentsOf(scratch / "game.hmr") == "theirs");
}

TEST_CASE("A campaign that is moved keeps its backups, even if it is damaged on the way") {
    const Scratch scratch;
    const Backups backups(scratch / "backups");
    Table table;
    for (const char* name : {"First", "Second"}) {
        table.play(renameCampaign(name));
        REQUIRE(table.document.saveAs(scratch / "game.hmr", backups));
    }
    fs::rename(scratch / "game.hmr", scratch / "war.hmr");
    REQUIRE(backups.keepOpened(scratch / "war.hmr", contentsOf(scratch / "war.hmr")));
    CHECK(openFile(backups.of(scratch / "war.hmr").at(1).path)->loaded.campaign.name == "First");

    fs::remove(scratch / "war.hmr");
    fs::create_directory(scratch / "elsewhere");
    const auto sound = backups.newestSound(scratch.write("elsewhere/war.hmr", "{"));
    CHECK(openFile(sound.value().path)->loaded.campaign.name == "Second");
}

TEST_CASE("Nothing replaces a file of ours of another kind, whatever it is called") {
    const Scratch scratch;
    const Backups backups(scratch / "backups");
    const Table table({soldier("private", "Dobbs")});
    const std::vector files{table.campaign(), characterFile(table.campaign(), table[0].id, {}),
                            rulesFile(table.campaign())};
    for (const Campaign& held : files) {
        for (const Campaign& written : files) {
            const Path path = scratch.write("St. Sebastian", bytesOf(held));
            CHECK_FALSE(writeOutput(path, "%PDF"));
            CHECK(static_cast<bool>(store(path, written, backups)) == (held.kind == written.kind));
            CHECK(contentsOf(path) == bytesOf(held));
        }
    }
    CHECK_SAYS(writeOutput(scratch.write("cut.HMR", "{\"form"), "%PDF").error().text(), "holds a campaign");
    CHECK_FALSE(writeOutput(scratch.write("future.pdf", R"({"format": 99, "kind": "saga"})"), "%PDF"));
    CHECK(writeOutput(scratch.write("old.pdf", "%PDF"), "%PDF"));
}

TEST_CASE("Each opening of a file has dice of its own") {
    const Scratch scratch;
    const Path file = scratch.write("game.hmr", bytesOf(Table().campaign()));
    CHECK(openFile(file)->loaded.campaign.diceSeed != openFile(file)->loaded.campaign.diceSeed);
}

TEST_CASE("A round past the last that a file can hold is refused, and the campaign still saves") {
    Document document(openFile(HMR_TESTS_FOLDER "/inputs/campaign-last-round.hmr")->loaded.campaign);
    Status played = ok();
    for (int step = 0; step < 5 && played; ++step) {
        for (const Fighter& fighter : std::vector(combatOf(document.campaign())->fight.fighters)) {
            std::ignore = document.perform(inCombat("wait", [id = fighter.id](const CombatDraft& draft) {
                declare(draft, id, std::nullopt, false);
            }));
        }
        played = document.perform(proceedCommand(document.campaign()));
    }
    CHECK_SAYS(played.error().text(), "“round” is 1000001");
    CHECK(storage::writeCampaign(document.campaign()));
}

TEST_CASE("Typing undoes as one step, but never across a save") {
    const Scratch scratch;
    Table table;
    table.play(renameCampaign("P"));
    table.play(renameCampaign("Pe"));
    REQUIRE(table.document.saveAs(scratch / "game.hmr", Backups(scratch / "backups")));
    table.play(renameCampaign("Pen"));
    table.document.undo();
    CHECK(table.campaign().name == "Pe");
    CHECK_FALSE(table.document.dirty());
    table.document.undo();
    CHECK(table.campaign().name.empty());
}

TEST_CASE("Recovery hides a live window's work, writes a picture once, and clears on saving") {
    const Scratch scratch;
    Table table({soldier("private", "Dobbs")});
    Recovery recovery(scratch / "recovery");
    table.play(setPortrait(table[0].id, PictureId{std::string(64, 'a')}, std::string("PICTURE")));
    recovery.follow(table.document);
    recovery.flush();
    CHECK(Abandoned::find(scratch / "recovery").empty());

    const Path picture = entriesOf(entriesOf(scratch / "recovery").at(0) / "pictures").at(0);
    const auto longAgo = fs::last_write_time(picture) - 1h;
    fs::last_write_time(picture, longAgo);
    table.play(renameCampaign("Changed"));
    recovery.follow(table.document);
    recovery.flush();
    CHECK((fs::last_write_time(picture) == longAgo));

    REQUIRE(table.document.saveAs(scratch / "game.hmr", Backups(scratch / "backups")));
    recovery.follow(table.document);
    recovery.flush();
    CHECK(entriesOf(scratch / "recovery").empty());
}

TEST_CASE("Recovery says when it cannot write") {
    const Scratch scratch;
    Table table;
    table.play(renameCampaign("Changed"));
    Recovery recovery(scratch.write("a file", "") / "recovery");
    recovery.follow(table.document);
    recovery.flush();
    CHECK(recovery.failure());
}

} // namespace

} // namespace hmr::app

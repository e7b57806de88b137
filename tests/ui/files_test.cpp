#include "support/catch.h"
#include "ui/user.h"
#include "ui/widgets/pictures.h"

#include <QChar>
#include <QImage>
#include <QSettings>
#include <QSize>
#include <QString>
#include <QStringList>

#include <filesystem>
#include <string>

namespace hmr::ui {

namespace {

using U = User;

TEST_CASE("Work that was never saved is offered at the next start, even in mid-builder") {
    const Scratch home;
    {
        const User user(home);
        U::click("Build my character");
        U::click("Next");
        U::type("Half a na");
    }
    {
        const User user(home, {}, U::pressing("Recover"));
        CHECK(user.current().name == "Half a na");
        CHECK(user.window->isWindowModified());
        CHECK_SAYS(U::sees(), "Steps");
        U::answering([] { U::press("Ctrl+Q"); }, {U::pressing("Cancel")});
        CHECK(user.window->isVisible());
        U::answering([] { U::press("Ctrl+Q"); }, {U::pressing("Discard")});
    }
    CHECK(app::Abandoned::find(home / "state/recovery").empty());
    User user(home);
    U::answering([&] { user.menu({"File", "Open a backup"}); }, {U::pressing("Open")});
    CHECK(user.current().name == "Half a na");
}

TEST_CASE("A file with fields that we do not understand opens as a copy") {
    const Scratch home;
    const std::string bytes = "{\"weather\": \"rain\"," + bytesOf(Table().campaign()).substr(1);
    const User user(home, textOf(home.write("war.hmr", bytes)));
    CHECK_SAYS(U::sees(), "does not understand, such as weather");
    U::enter("27");
    U::answering([] { U::press("Ctrl+S"); }, {U::naming(home / "copy.hmr")});
    CHECK(contentsOf(home / "war.hmr") == bytes);
    CHECK(app::openFile(home / "copy.hmr")->loaded.campaign.log.size() == 1);
}

TEST_CASE("No paper takes the place of a campaign, from the window or the command line") {
    const Scratch home;
    const std::string bytes = bytesOf(Table().campaign());
    const Finished printed =
        runProgram(HMR_APP, {"--print", "gm-screen", "--out", textOf(home.write("war.hmr", bytes))});
    CHECK(printed.code == 1);
    CHECK_SAYS(printed.err, "war.hmr: that file holds a campaign");
    const User user(home);
    home.write("war.pdf", bytes);
    U::answering([] { U::press("Ctrl+P"); }, {[] {
                                                  U::click("Save as PDF");
                                                  U::click("Close");
                                              },
                                              U::naming(home / "war.pdf"), U::pressing("Replace"),
                                              [] {
                                                  CHECK_SAYS(U::sees(), "holds a campaign");
                                                  U::click("OK");
                                              }});
    CHECK(contentsOf(home / "war.hmr") == bytes);
    CHECK(contentsOf(home / "war.pdf") == bytes);
}

TEST_CASE("The whole party's files go in one step, and one comes back with a clash to answer") {
    const Scratch home;
    User user(home, sampleWithSeed());
    std::filesystem::create_directory(home / "post");
    U::answering([&] { user.menu({"File", "Send the whole party"}); }, {U::naming(home / "post")});
    REQUIRE(app::entriesOf(home / "post").size() == 5);
    const app::Path path = home / "post/Henry Fane, 13 May 1809.hmrchar";
    Campaign file = app::openFile(path)->loaded.campaign;
    CHECK(file.clock == user.campaign().clock);
    const CharacterId id = file.roster.all().front()->id;
    file.roster.edit(id, [](Character& c) { c.regiment = "The 95th"; });
    REQUIRE(app::saveFile(path, file));
    user.window->session().perform(
        editCharacter(id, "edit", [](Character& c, const CharacterRules&) { c.regiment = "The 60th"; }));
    U::answering([] { U::press("Ctrl+I"); }, {U::naming(path), [] {
                                                  U::click("Import");
                                                  CHECK_SAYS(U::sees(), "Choose first: Regiment");
                                                  U::click("Regiment as in the file");
                                                  U::click("Import");
                                              }});
    CHECK(user.current().regiment == "The 95th");
}

TEST_CASE(
    "With the file and its newest backup zeroed, an older one is offered and is never the save target") {
    const Scratch home;
    const app::Path file = home / "war.hmr";
    {
        const User user(home);
        U::fill("This campaign’s name", "Older");
        U::answering([] { U::press("Ctrl+S"); }, {U::naming(file)});
        U::fill("This campaign’s name", "Newer");
        U::press("Ctrl+S");
    }
    const std::string zeros(400, '\0');
    home.write("war.hmr", zeros);
    REQUIRE(app::writeFileSafely(app::Backups(home / "state/backups").of(file).front().path, zeros));
    const User user(home, textOf(file), U::pressing("Open the backup"));
    CHECK(user.campaign().name == "Older");
    U::answering([] { U::press("Ctrl+S"); }, {U::naming(home / "rescued.hmr")});
    CHECK(contentsOf(file) == zeros);
}

TEST_CASE("A too-new file is refused untouched, and what was open stays open") {
    const Scratch home;
    const app::Path file = home.write("future.hmr", "{\"format\": 99}");
    User user(home);
    user.openSample();
    U::answering([] { U::press("Ctrl+O"); }, {U::naming(file), [] {
                                                  CHECK_SAYS(U::sees(), "by a newer version");
                                                  U::click("OK");
                                              }});
    CHECK(contentsOf(file) == "{\"format\": 99}");
    CHECK(user.campaign().roster.party().size() == 5);
}

TEST_CASE("A crash while the settings were being locked does not hold up the next start") {
    const Scratch home;
    QSettings settings(textOf(home / "settings.ini"), QSettings::IniFormat);
    const std::string owner = GENERATE("", "1234\nhis-majestys-reign\n");
    const auto lock = home.write("settings.ini.lock", owner);
    const MainWindow window(settings, home / "state");
    CHECK(std::filesystem::exists(lock) == !owner.empty());
    std::filesystem::remove(lock);
}

TEST_CASE("Bad files in the recent list are named and do not stop the start") {
    const Scratch home;
    QSettings(textOf(home / "settings.ini"), QSettings::IniFormat)
        .setValue("recent",
                  QStringList{textOf(home.write("a.hmr", "")), textOf(home.write("b.hmr", "{\"format\": 1,")),
                              textOf(home / "c.hmr")});
    const User user(home);
    CHECK_SAYS(U::sees(), "a.hmr is empty; b.hmr is damaged; c.hmr is missing");
}

TEST_CASE("A file that something else has changed is never overwritten silently") {
    const Scratch home;
    const app::Path file = home.write("war.hmr", bytesOf(Table().campaign()));
    const User user(home, textOf(file));
    home.write("war.hmr", "theirs");
    U::enter("27");
    U::answering([] { U::press("Ctrl+S"); }, {U::pressing("Cancel")});
    CHECK(contentsOf(file) == "theirs");
    U::answering([] { U::press("Ctrl+S"); }, {U::pressing("Overwrite")});
    CHECK(contentsOf(file) == bytesOf(user.campaign()));
}

TEST_CASE("The older log moves to an archive that opens") {
    const Scratch home;
    Table table;
    for (int roll = 0; roll < 620; ++roll) {
        REQUIRE(table.document.perform(rollDice({}, "roll")));
    }
    User user(home, textOf(home.write("war.hmr", bytesOf(table.campaign()))));
    U::answering([&] { user.menu({"File", "Archive"}); }, {U::naming(home / "old.hmr")});
    CHECK(user.campaign().log.size() == 501);
    CHECK(app::openFile(home / "old.hmr")->loaded.campaign.log.size() == 120);
}

TEST_CASE("A portrait is scaled down and travels inside the file") {
    const Scratch home;
    QImage picture(2000, 1500, QImage::Format_RGB32);
    picture.fill(Qt::darkRed);
    REQUIRE(picture.save(textOf(home / "face.png")));
    {
        User user(home);
        user.openSample();
        U::click("Particulars");
        U::click("Portrait");
        U::answering([] { U::pick({"Choose a picture"}); }, {U::naming(home / "face.png")});
        U::answering([] { U::press("Ctrl+S"); }, {U::naming(home / "war.hmr")});
    }
    std::filesystem::remove(home / "face.png");
    std::filesystem::rename(home / "war.hmr", home / "moved.hmr");
    const Campaign moved = app::openFile(home / "moved.hmr")->loaded.campaign;
    CHECK(decodePicture(*moved.pictures.at(*moved.roster.all().front()->portrait)).size() == QSize(640, 480));
    REQUIRE(runProgram(HMR_APP,
                       {"--print", "sheets", "--out", textOf(home / "out.pdf"), textOf(home / "moved.hmr")})
                .code == 0);
    CHECK_SAYS(runProgram("pdfimages", {"-list", textOf(home / "out.pdf")}).out, "640   480");

    CHECK_SAYS(readPicture(textOf(home / "moved.hmr")).error().text(), "not a picture");
}

TEST_CASE("A lone surrogate becomes the replacement character") {
    CHECK(utf8(QString("a") + QChar(0xD800) + "🎲" + QChar(0xDC00)) == "a\uFFFD🎲\uFFFD");
}

} // namespace

} // namespace hmr::ui

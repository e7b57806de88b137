#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/warnings.h"
#include "support/catch.h"
#include "ui/user.h"
#include "ui/widgets/wound_figure.h"

#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include <string>

namespace hmr::ui {

namespace {

using U = User;

TEST_CASE("A character is built, stakes and loses a Reputation, repairs another, and is saved, reopened and "
          "printed") {
    const Scratch home;
    std::string saved;
    {
        User user(home);
        U::click("Start a campaign");
        U::click("Build a character");
        U::clickCell("Templates", "Sergeant");
        U::click("Next");
        U::type("João Maguire");
        U::click("Next");
        U::clickPip("Body", "Athletics", 2);
        CHECK_SAYS(U::sees(), "2 points over budget");
        U::clickPip("Body", "Parry", 2);
        U::click("Next");
        U::clickCell("Advantages", "Fearless");
        U::click("Next");
        U::clickPip("Personal Reputations", "The officer’s", 1, 2);
        U::click("Add a person");
        U::type("Beloved");
        U::press("Tab");
        U::enter("Mary Quinn");
        U::click("Next");
        U::fill("Purse", "2 crowns");
        CHECK_SAYS(U::sees(), "Everything is within the rules");
        U::click("Finish");
        CHECK_SAYS(U::sees(), "85 of 85 points");
        CHECK_SAYS(U::sees(), "Purse 10s");

        U::clickCell("Charm", "Plead");
        U::press("R");
        U::pick({"+1d  Beloved"});
        CHECK_SAYS(U::sees(), "Sgt Maguire, Plead: 28% (10% without the Reputation)");
        CHECK_SAYS(U::sees(), "Failure damages 1 die of “Beloved”, a crisis");
        U::enter("-");
        U::clickCell("Reputations", "Beloved");
        U::pick({"Repair"});
        CHECK_SAYS(U::sees(), "Failure loses “Beloved” for good");
        U::enter("24");
        CHECK(user.current().reputations.back().gone());
        CHECK_SAYS(U::sees(), "Beloved, 0, Lost");

        U::clickCell("Command", "Inspire");
        U::clickCell("Reputations", "Trusted by the ranks");
        U::pick({"Stake 2d"});
        U::enter("/12345678");
        CHECK_SAYS(U::sees(), "Repair: 5d at Difficulty 6");
        U::clickCell("Reputations", "Trusted by the ranks");
        U::pick({"Repair"});
        U::enter("27");
        CHECK(user.current().reputations.at(1).damaged == 0);

        U::answering([] { U::press("Ctrl+S"); }, {U::naming(home / "Feldzug <b> ﬁ 🎲")});
        CHECK_FALSE(user.window->isWindowModified());
        saved = bytesOf(user.campaign());
        CHECK(user.window->close());
    }
    const User user(home);
    CHECK(user.window->session().document().origin()->path == home / "Feldzug <b> ﬁ 🎲.hmr");
    Campaign reopened = user.campaign();
    reopened.diceSeed = storage::readCampaign(saved)->campaign.diceSeed;
    CHECK(reopened.diceSeed != user.campaign().diceSeed);
    CHECK(bytesOf(reopened) == saved);
    U::press("Ctrl+L");
    CHECK_SAYS(U::sees(), "Sgt Maguire has lost “Beloved” altogether.");
    U::answering([] { U::press("Ctrl+P"); }, {U::pressing("Save as PDF"), U::naming(home / "sheet.pdf")});
    const std::string paper = textOfPdf(home / "sheet.pdf");
    for (const char* part : {"Sergeant João Maguire", "Trusted by the ranks", "Mary Quinn", "Brown Bess",
                             "3 S, 5 K", "Collapse 10d", "Purse 10s"}) {
        CHECK_SAYS(paper, part);
    }
}

TEST_CASE("A player rolls a character alone, and the GM takes it in, sends it back and takes it in again") {
    const Scratch playersHome;
    const Scratch gmsHome;
    const app::Path file = playersHome / "mine.hmrchar";
    {
        const User player(playersHome);
        U::click("Build my character");
        U::fill("Your own dice", "7777");
        U::press("Return");
        CHECK_SAYS(U::sees(), "needs all 11 dice");
        U::fill("Your own dice", "77773312450");
        U::press("Return");
        U::choose("The result of the 1", "Debtors");
        U::choose("The result of the 4", "Married");
        CHECK_SAYS(player.current().history, "Debtors’ prison");
        U::click("Next");
        U::click("Suggest a name");
        CHECK_FALSE(player.current().name.empty());
        // A suggested name may be that of a man in the sample, and the import would then ask which he is.
        U::fill("Name", "Zachary Quill");
        U::click("Kit");
        U::click("Finish");
        CHECK(warningsFor(player.current(), rules()).empty());
        U::answering([] { U::press("Ctrl+S"); }, {U::naming(file)});
    }
    {
        User gm(gmsHome);
        gm.openSample();
        U::answering([] { U::press("Ctrl+I"); }, {U::naming(file), [] {
                                                      U::choose("Carried him off the field",
                                                                "Colonel Lionel");
                                                      U::click("Import");
                                                  }});
        CHECK(gm.campaign().roster.at(*gm.current().reputations.at(0).person).name == "Lionel Harcourt");
        U::click("Particulars");
        U::fill("GM notes, never printed or sent", "A deserter");
        U::answering([] { U::click("Award XP"); }, {U::pressing("Award")});
        U::answering([&] { gm.menu({"Character", "Send to the player"}); },
                     {U::naming(playersHome / "back.hmrchar")});
        CHECK(contentsOf(playersHome / "back.hmrchar").find("deserter") == std::string::npos);
        U::answering([] { U::press("Ctrl+S"); }, {U::naming(gmsHome / "war.hmr")});
    }
    {
        const User player(playersHome);
        U::press("E");
        U::clickPip("Charm", "Graces", 1);
        U::press("Ctrl+S");
    }
    const User gm(gmsHome);
    U::answering([] { U::press("Ctrl+I"); }, {U::naming(file), [] {
                                                  CHECK_SAYS(U::sees(), "Graces | — | 1");
                                                  U::click("Import");
                                              }});
    CHECK(trainingIn(gm.current(), {{"graces"}, {}}).level == 1);
    CHECK(gm.current().gmNotes == "A deserter");
    CHECK(experience(gm.current()).total() == 1);
}

TEST_CASE("A campaign is begun, a man built, the session ended and his XP spent, all by keys") {
    const Scratch home;
    const User user(home);
    const auto command = [](const QString& words) {
        U::answering([] { U::press("Ctrl+K"); }, {[words] { U::enter(words); }});
    };
    U::press("Ctrl+N");
    command("merciful");
    CHECK(presetOf(user.campaign().rules.house()) == Preset::Merciful);
    U::press("Ctrl+Shift+N");
    for (const char* key : {"Down", "Return", "Return"}) {
        U::press(key);
    }
    U::enter("Abel Dobbs");
    for (int step = 0; step < 4; ++step) {
        U::press("Ctrl+Return");
    }
    REQUIRE(user.current().stage == Stage::Ready);
    CHECK(user.current().name == "Abel Dobbs");

    U::press("Ctrl+G");
    U::press("Ctrl+5");
    U::press("Return");
    CHECK_SAYS(U::sees(), "A game needs two");
    U::answering([] { U::press("Ctrl+G"); }, {[] { U::enter("7"); }});
    CHECK(experience(user.current()).total() == 7);
    U::press("Ctrl+U");
    U::enter("Graces");
    U::press("Return");
    CHECK(trainingIn(user.current(), {{"graces"}, {}}).level == 1);
    CHECK(experience(user.current()).total() < 7);
    U::press("Ctrl+U");
    CHECK(U::find<QLineEdit>("Filter the advances")->text().isEmpty());
    U::answering([] { U::press("Ctrl+S"); }, {U::naming(home / "Talavera")});
    CHECK(user.campaign().name == "Talavera");
    CHECK_FALSE(user.window->isWindowModified());
}

TEST_CASE("Escape takes back a cell's edit, and an editor does not follow to the next man") {
    const Scratch home;
    User user(home);
    user.openSample();
    const std::string before = bytesOf(user.campaign());
    U::click("Reputations");
    U::clickCell("Personal Reputations", "Quite smitten");
    U::type("Oops");
    U::press("Escape");
    CHECK(bytesOf(user.campaign()) == before);
    U::click("Advantages");
    U::clickCell("Advantages", "Family Connections", 3);
    U::type("An earl");
    U::press("Ctrl+PgDown");
    CHECK_THROWS(U::find<QLineEdit>("Written in"));
}

TEST_CASE("The window's chords work from a text field, on a desktop that gives them to the field") {
    struct Greed : QObject {
        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if (event->type() == QEvent::ShortcutOverride) {
                event->accept();
            }
            return event->type() == QEvent::ShortcutOverride;
        }
    } greed;

    const Scratch home;
    User user(home);
    user.openSample();
    U::click("Particulars");
    U::fill("Name", "Edmund Ash");
    U::find<QLineEdit>("Name")->installEventFilter(&greed);
    U::press("Ctrl+U");
    CHECK_SAYS(U::sees(), "XP to spend");
    CHECK(user.current().name == "Edmund Ash");
}

TEST_CASE("The GM grants points free, with a reason") {
    const Scratch home;
    User user(home);
    user.openSample();
    U::press("E");
    U::clickPip("Body", "Run", 1);
    U::click("Particulars");
    U::answering([] { U::click("Grant points"); }, {[] {
                     U::fill("What for", "the retreat");
                     U::press("Return");
                 }});
    CHECK_SAYS(pointsSpent(user.current(), rules()).sum(), "− granted for the retreat 1");
    CHECK(warningsFor(user.current(), rules()).empty());
}

TEST_CASE("The sheet is edited in place, and every edit undoes") {
    const Scratch home;
    User user(home);
    user.openSample();
    const std::string before = bytesOf(user.campaign());
    user.select("Dobbs");
    U::clickPip("Body", "Fight", 4);
    CHECK(bytesOf(user.campaign()) == before);

    U::press("E");
    U::clickPip("Body", "Body", 4);
    U::press("Down");
    U::press("Right");
    CHECK_SAYS(U::sees(), "Athletics, 3, 7d");
    U::answering([] { U::clickCell("Knowledge", "Add a speciality"); }, {[] {
                     U::fill("Speciality", "Spanish");
                     U::press("Return");
                 }});
    CHECK_SAYS(U::sees(), "Language: Spanish, 1, 3d");
    U::click("Add a weapon");
    U::pick({"Melee", "Billhook"});
    U::clickCell("Arms", "Brown Bess", 5);
    CHECK(user.current().arms.back().weapon.text() == "billhook");
    CHECK(user.current().arms.size() == 3);
    auto* figure = U::find<WoundFigure>("Wounds");
    for (const int box : {1, 0}) {
        QTest::mouseClick(figure, Qt::LeftButton, {}, figure->centreOf(4, box));
    }
    CHECK(user.current().wounds.at({"torso"}) == Wound{1, 1});
    U::click("Advantages");
    U::clickCell("Problems", "Illiterate", 1);
    CHECK(experience(user.current()).total() == 5);
    U::click("Particulars");
    U::fill("Purse", "a groat");
    U::press("Tab");
    CHECK_SAYS(U::sees(), "give each sum its coin");
    U::fill("Name", "<b>Abel</b> & co");
    CHECK(U::find<QLabel>("characterName")->text() == "Private <b>Abel</b> & co");
    for (const QLabel* each : user.window->centralWidget()->findChildren<QLabel*>()) {
        CHECK(each->textFormat() == Qt::PlainText);
    }
    U::answering([&] { user.menu({"Character", "Delete"}); }, {[] {
                     CHECK_SAYS(U::sees(), "but with a bare name: Josiah Pike");
                     U::click("Delete");
                 }});

    for (int step = 0; step < 20; ++step) {
        U::press("Ctrl+Z");
    }
    CHECK(bytesOf(user.campaign()) == before);
    CHECK(user.current().name == "Abel Dobbs");
}

} // namespace

} // namespace hmr::ui

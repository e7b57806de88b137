#include "rules/commands/realms.h"
#include "rules/papers/papers.h"
#include "rules/papers/reference.h"
#include "rules/realm/nobility.h"
#include "support/catch.h"
#include "support/table.h"
#include "ui/print/printing.h"
#include "ui/user.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QFontMetrics>
#include <QGuiApplication>
#include <QPageSize>
#include <QTest>
#include <QTextBrowser>

#include <string>

namespace hmr::ui {

namespace {

using U = User;

struct AtTheRules {
    Scratch home;
    User user{home};

    AtTheRules() {
        user.openSample();
        U::press("Ctrl+9");
    }

    static void addRow(const QString& table, const QString& name) {
        U::click("Tables");
        U::choose("Table", table);
        U::click("Add");
        U::enter(name);
    }

    static void set(const QString& field, const QString& value) {
        U::clickCell("Fields", field, 1);
        U::enter(value);
    }

    static std::string page() { return utf8(U::find<QTextBrowser>("The rule")->toPlainText()); }

    std::string printed(const Report& report) const {
        REQUIRE(writePdf(report, QPageSize::A4, textOf(home / "out.pdf")));
        return textOfPdf(home / "out.pdf");
    }
};

TEST_CASE_METHOD(AtTheRules, "A weapon and an Advantage of the table's own work in a fight, and print") {
    addRow("Weapons", "Shillelagh");
    set("Killing", "W+3");
    addRow("Advantages", "Brawler");
    U::clickCell("Fields", "Add a bonus");
    set("Dice", "2");

    U::press("Ctrl+2");
    user.select("Sgt Maguire");
    U::press("E");
    U::click("Add a weapon");
    U::pick({"Melee", "Shillelagh"});
    U::click("Advantages");
    U::clickPip("Advantages", "Brawler", 0, 1);
    REQUIRE(user.current().advantages.back().id.text().starts_with("own_"));

    U::press("Ctrl+3");
    U::press("Q");
    U::pick({"End this fight"});
    U::click("Start a fight");
    for (const char* key : {"N", "L", "1", "Alt+2", "O"}) {
        U::press(key);
    }
    U::pick({"Attack with", "Shillelagh"});
    U::press("a");
    U::press("Alt+2");
    for (int yards = 50; yards > 5; yards -= 5) {
        U::press("Shift+Right");
    }

    U::press("A");
    U::pick({"Brawler"});
    CHECK_SAYS(U::sees(), "Brawler 2");
    for (const char* key : {"Return", "Alt+a"}) {
        U::press(key);
    }
    U::enter("-");
    U::press("Alt+2");
    U::enter("28");
    for (int step = 0; step < 12 && combatOf(user.campaign())->fight.round == 1; ++step) {
        U::enter("-");
        U::press("Return");
    }
    const Character& enemy = user.campaign().roster.at(combatOf(user.campaign())->fight.fighters.back().id);
    CHECK(woundAt(enemy, {"torso"}).killing == 5);

    for (const Report& report : {partySheets(user.campaign()), gmScreen(user.campaign())}) {
        for (const char* words : {"Shillelagh", "Brawler"}) {
            CHECK_SAYS(printed(report), words);
        }
    }
}

TEST_CASE_METHOD(AtTheRules, "A bad value is refused in place, and a row can be hidden and restored") {
    const std::string before = bytesOf(user.campaign());
    U::click("Tables");
    U::clickCell("Rows", "Billhook");
    set("Killing", "lots");
    CHECK_SAYS(U::sees(), "The rules are unchanged: killing");
    U::press("Escape");
    CHECK(bytesOf(user.campaign()) == before);
    set("Killing", "W+4");
    U::click("Hide it");
    CHECK(byId(user.campaign().rules->character.weapons, WeaponId{"billhook"}).retired);
    U::click("Restore the default");
    CHECK(bytesOf(user.campaign()) == before);
    U::press("Ctrl+Z");
    U::press("Ctrl+Z");
    U::click("Reference");
    U::fill("Search the rules", "billhook");
    CHECK_SAYS(page(), "W+4");
}

TEST_CASE_METHOD(
    AtTheRules,
    "A hidden weapon is not offered to a skirmish's enemy, nor a blank template shown as chosen") {
    addRow("Templates", "Sapper");
    U::choose("Table", "Weapons");
    U::clickCell("Rows", "Baker rifle");
    U::click("Hide it");
    U::clickCell("Rows", "Brown Bess");
    U::click("Hide it");
    U::press("Ctrl+4");
    U::choose("At a distance", "Carbine");
    CHECK(U::find<QComboBox>("At a distance")->findText("Brown Bess") == -1);
    U::press("Ctrl+Shift+N");
    CHECK_SAYS(U::sees(), "Sapper");
    CHECK(U::sees().find("chosen") == std::string::npos);
}

TEST_CASE_METHOD(AtTheRules, "A title's peers are typed as a list, and name the realm's nobles") {
    const std::string before = bytesOf(user.campaign());
    const auto retitle = [&](const QString& peers) {
        U::press("Ctrl+9");
        U::click("Tables");
        U::choose("Table", "Realms’ titles");
        U::clickCell("Rows", "Kingdom");
        set("Nobles above", peers);
        const RealmView view = theatreOf(user.campaign());
        return commandersOf(view, view.theatre.realms.at(1).id);
    };
    const auto nobles = retitle(" Infante,, Grandee of the First Class, ");
    CHECK(nobles.at(1).name == "Infante of Madrid");
    CHECK(nobles.at(2).name.starts_with("Grandee of the First Class of"));
    CHECK(nobles.at(3).name.starts_with("Duke of"));
    CHECK(retitle(",").at(1).name == "Duke of Madrid");
    CHECK(retitle("Prince, Grand Duke").at(1).name == "Prince of Madrid");
    CHECK(bytesOf(user.campaign()) == before);
}

TEST_CASE_METHOD(AtTheRules, "F1 opens the rules of the page that is in front") {
    U::press("Ctrl+3");
    U::press("F1");
    CHECK_SAYS(page(), "Collapse");
    U::fill("Search the rules", "zeppelin");
    CHECK_SAYS(page(), "No rule has all of those words");
}

TEST_CASE_METHOD(AtTheRules, "A click on a term in an explanation opens its rule") {
    U::press("Ctrl+2");
    user.select("Dobbs");
    U::clickCell("Command", "Discipline");
    U::click("Born for Battle +2d");
    for (auto* label : user.window->findChildren<SpanLabel*>()) {
        if (label->isVisible() && label->text().contains("+ Born for Battle 2")) {
            const QString lead = label->text().section("Battle", 0, 0);
            QTest::mouseClick(label, Qt::LeftButton, {},
                              {QFontMetrics(textFont()).horizontalAdvance(lead), label->height() / 2});
        }
    }
    U::settle();
    CHECK_SAYS(page(), "Born for Battle");
}

TEST_CASE("Shared house rules reach a player's builder") {
    const Scratch home;
    {
        const AtTheRules gm;
        AtTheRules::addRow("Advantages", "Brawler");
        U::answering([] { U::click("Share house rules"); }, {U::naming(home / "ours.hmrrules")});
    }
    CHECK(contentsOf(home / "ours.hmrrules").find("Maguire") == std::string::npos);
    const User player(home);
    U::click("Build my character");
    U::clickCell("Templates", "Sergeant");
    U::answering([] { U::press("Ctrl+I"); }, {U::naming(home / "ours.hmrrules"), [] {
                                                  CHECK_SAYS(U::sees(), "Added: Brawler");
                                                  U::click("Import");
                                              }});
    CHECK(player.campaign().kind == FileKind::Character);
    U::click("Advantages");
    CHECK_SAYS(U::sees(), "Brawler");
}

TEST_CASE_METHOD(AtTheRules, "Pasted rows are previewed, and bad ones change nothing") {
    const std::string before = bytesOf(user.campaign());
    QGuiApplication::clipboard()->setText("Name\tBody\nHagman\t3d\nPerkins\tx\n");
    U::answering([] { U::press("Ctrl+Shift+V"); }, {[] {
                     CHECK_SAYS(U::sees(), "row 3, Body");
                     U::press("Escape");
                 }});
    CHECK(bytesOf(user.campaign()) == before);
    QGuiApplication::clipboard()->setText("Name\tBody\nHagman\t3d\n");
    U::answering([] { U::press("Ctrl+Shift+V"); }, {[] {
                     CHECK_SAYS(U::sees(), "Hagman");
                     U::click("Import");
                 }});
    CHECK(user.current().name == "Hagman");
    U::press("Ctrl+Shift+C");
    CHECK_SAYS(utf8(QGuiApplication::clipboard()->text()), "Body 3");
    U::press("Ctrl+Z");
    CHECK(bytesOf(user.campaign()) == before);
}

TEST_CASE("The search finds a rule by its title") {
    const Scratch home;
    const User user(home, Table({soldier("private", "Abel Dobbs")}).campaign());
    User::answering([] { User::press("Ctrl+K"); }, {[] { User::enter("bleeding"); }});
    CHECK(User::find<ActionTable>("Rules")->currentIndex().data().toString().startsWith("Bleeding"));
    for (const RuleText& rule : user.campaign().rules->reference) {
        CHECK(ruleFor(rule.title, user.campaign().rules).id == rule.id);
    }
}

TEST_CASE("On the Rules page letters search, and digits are still dice") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    U::press("Ctrl+9");
    U::type("wounds 2");
    CHECK(U::find<QLineEdit>("Search the rules")->text() == "wounds 2");
    U::press("Ctrl+1");
    U::press("Ctrl+9");
    const int logged = user.campaign().log.size();
    U::enter("27");
    CHECK(user.campaign().log.size() > logged);
    U::fill("Search the rules", "20 yards");
    CHECK(U::find<QLineEdit>("Search the rules")->text() == "20 yards");
}

} // namespace

} // namespace hmr::ui

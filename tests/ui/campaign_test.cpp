#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/commands/combat.h"
#include "support/catch.h"
#include "support/table.h"
#include "ui/user.h"

#include <QTextBrowser>

#include <string>

namespace hmr::ui {

namespace {

using U = User;

struct InTheSample {
    Scratch home;
    User user{home, sampleWithSeed()};

    const Character& man(int index) const { return *user.campaign().roster.all().at(index); }

    const Company& company(int index) const { return user.campaign().companies->at(index); }
};

TEST_CASE("XP is typed straight down the party") {
    const InTheSample table;
    const int before = experience(table.man(2)).total();
    U::answering([] { U::click("Award XP"); }, {[] { U::enter("453"); }});
    CHECK(experience(table.man(2)).total() == before + 3);
}

TEST_CASE("Each step of the builder takes the focus") {
    const InTheSample table;
    U::press("Ctrl+Shift+N");
    U::press("Ctrl+Return");
    U::press("Ctrl+Return");
    CHECK(U::find<ActionTable>("Body")->hasFocus());
}

TEST_CASE("A game session is started, paid, ended with a recap, and its XP spent") {
    const InTheSample table;
    CHECK_SAYS(U::sees(), "Recklessly brave, 0 of 2");
    U::click("Start game session 1");
    const int purse = table.man(0).purse.pence;
    U::answering([] { U::click("Pay, or share"); }, {[] {
                     U::fill("Amount", "a lot");
                     U::click("Pay");
                     CHECK_SAYS(U::sees(), "a lot: give each sum its coin");
                     U::fill("Amount", "£3");

                     U::clickPip("Shares", "Lt Ashworth", 2);
                     U::click("Pay");
                 }});
    CHECK(table.man(0).purse.pence == purse + Money::pound);
    U::answering([] { U::press("Ctrl+G"); }, {[] {
                     U::clickPip("Awards", "Dobbs", 4);
                     U::clickCell("Awards", "    Illiterate");
                     U::click("End the session");
                 }});
    CHECK(experience(table.man(3)).total() == 4 + 4 + 1);
    CHECK(U::find<QTextBrowser>("The note")->toPlainText().contains("received £1"));
    U::press("Ctrl+1");
    U::clickCell("The last recap", "Read the last recap: Game session 1");
    CHECK(U::find<QTextBrowser>("The note")->isVisible());
    U::press("Ctrl+1");
    U::click("Filter the log");
    U::pick({"One man", "Dobbs"});
    CHECK_SAYS(U::sees(), "Dobbs gains 1 XP: Illiterate");
    CHECK(U::sees().find("Ashworth receives") == std::string::npos);
    U::clickCell("The party", "Dobbs");
    U::click("XP");
    U::clickCell("Advances", "Climb 1", 2);
    CHECK(trainingIn(table.man(3), {{"climb"}, {}}).level == 1);
    U::answering([] { U::clickCell("Advances", "Body", 2); }, {U::pressing("Cancel")});
    U::answering([] { U::clickCell("Advances", "Sense", 3); }, {[] { U::enter("night watches"); }});
    CHECK_SAYS(U::sees(), "free for night watches");
    CHECK_SAYS(U::sees(), "8 XP to spend");
}

TEST_CASE("The calendar passes time to a day, shows what that will do, and undoes it in one step") {
    const InTheSample table;
    const std::string before = bytesOf(table.user.campaign());
    U::click("The month after");
    U::answering([] { U::clickCell("Calendar", "5", 2); }, {[] {
                     U::click("Everyone rests");
                     CHECK_SAYS(U::sees(), "Sgt Maguire now: unhurt.");
                     U::click("Let it pass");
                 }});
    CHECK(dateText(table.user.campaign().clock.now) == "7 June 1809");
    CHECK(table.man(1).wounds.empty());
    CHECK_SAYS(U::sees(), "15 May 1809, 23 days ago");
    U::press("Ctrl+Z");
    CHECK(bytesOf(table.user.campaign()) == before);
}

TEST_CASE("A Company is founded and mustered, raids another, and defends itself") {
    const InTheSample table;
    U::press("Ctrl+7");
    U::click("New");
    U::enter("Guerrillas <b>");
    U::click("The players’");
    U::clickPip("Qualities", "Might", 4);
    U::clickPip("Qualities", "Territory", 2);
    U::click("Muster roll");
    U::click("Muster a full company");
    U::pick({"Portuguese"});
    CHECK_SAYS(U::sees(), "100 on the roll. Living: 4 officers, 7 NCOs and 89 men");
    U::click("Assets, goals, Reputations");
    U::click("Add an Asset");
    U::enter("Mules");
    U::click("Actions");
    U::click("Our Assets");
    U::pick({"Mules"});
    U::click("Their Assets");
    U::pick({"Type their dice"});
    U::choose("Deeds for us", "+1d");
    CHECK_SAYS(U::sees(), "Might 4 + the characters’ deeds 1 + Mules 2");
    U::enter("37");
    U::enter("27");
    CHECK(table.company(1).rating(Quality::Treasure).lasting == 2);
    U::press("C");
    U::pick({"Rule it a success"});
    CHECK(table.company(1).rating(Quality::Treasure).lasting == 1);
    CHECK(table.company(3).rating(Quality::Might).now() == 3);
    U::clickCell("Actions", "Attack");
    U::press("Down");
    U::choose("Aim", "To stop Attack: to annex");
    U::enter("29");
    U::enter("-");
    CHECK_SAYS(U::sees(), "Guerrillas <b>’s Territory falls to 1");
}

TEST_CASE("A spell is bought, cast and printed") {
    InTheSample table;
    U::press("Ctrl+2");
    table.user.select("Dobbs");
    U::click("Magic");
    U::choose("Tradition", "Folk magic");
    U::answering([] { U::click("A new spell"); }, {[] {
                     U::fill("Name", "Whistle the Wind");
                     U::fill("What it does", "A breeze clears the smoke.");
                     U::clickPip("Dice", "Hard", 1);
                     U::clickPip("Dice", "Wiggle", 1);
                     U::clickCell("Qualities", "Useful", 1);
                     U::pick({"Takes minutes"});
                     CHECK_SAYS(U::sees(), "4 XP. A die costs 1");
                     U::click("Learn it");
                 }});
    CHECK(experience(table.man(3)).total() == 0);
    U::clickCell("Spells", "Whistle", 3);
    U::enter("/30");
    CHECK_SAYS(U::sees(), "sets the Wiggle Die");
    U::press("Return");
    CHECK_SAYS(U::sees(), "succeeds at casting Whistle the Wind with 3×10");
    U::press("Ctrl+S");
    REQUIRE(runProgram(HMR_APP, {"--print", "sheets", "--out", textOf(table.home / "party.pdf"),
                                 textOf(table.home / "sample.hmr")})
                .code == 0);
    const std::string printed = textOfPdf(table.home / "party.pdf");
    CHECK_SAYS(printed, "2d+1HD+1WD");
    CHECK_SAYS(printed, "A breeze clears the smoke.");
}

TEST_CASE("Each kind of magic changes the builder") {
    const auto [kind, tradition, asks] = GENERATE(
        table<const char*, const char*, const char*>({{"Faerie magic", "High magic", "Sacred object"},
                                                      {"Spirit summoning", "Summoner", "Its demands"},
                                                      {"Faerie and spirits", "Summoner", "The spirit"},
                                                      {"Reign’s sorcery", "Sorcerer", "School"}}));
    const Scratch home;
    const User user(home);
    U::click("Start a campaign");
    U::press("Ctrl+Shift+N");
    CHECK_THROWS(U::click("Magic"));
    U::press("Ctrl+1");
    U::click("Magic");
    U::choose("Magic", kind);
    const bool sorcery = user.campaign().rules.house().witchery.kind == Witchery::Kind::Sorcery;
    if (sorcery) {
        U::click("Add a school");

        U::enter("Hedge");
    }
    U::press("Ctrl+2");
    U::click("Skills");
    CHECK((U::sees().find("Counterspell") != std::string::npos) == sorcery);
    U::click("Magic");
    U::choose("Tradition", tradition);
    CHECK_SAYS(U::sees(), asks);
    if (sorcery) {
        U::choose("School", "Hedge");
    }
    U::click("From the book");
    U::answering([] { U::pick({"Dry Powder"}); }, {U::pressing("Learn it")});
    CHECK(pointsSpent(user.current(), rules()).total() == 3);
}

TEST_CASE("A dragon joins a fight, and is hit in a wing") {
    const InTheSample table;
    U::press("Ctrl+3");
    U::press("N");
    U::pick({"A creature", "Dragon"});
    const Fighter dragon = combatOf(table.user.campaign())->fight.fighters.back();
    U::clickCell("Fighters", "Dragon", 6);
    U::answering([] { U::pick({"Wound"}); }, {[] {
                     U::choose("Weapon", "Brown Bess");
                     U::fill("The set that hit", "23");
                     CHECK_SAYS(U::sees(), "in the left wing");
                     U::press("Return");
                 }});
    CHECK(table.user.campaign().roster.at(dragon.id).wounds.contains({"left_wing"}));
}

TEST_CASE("Calling for Vigor against bleeding loads that roll, and the dice typed next stop it") {
    const Scratch home;
    Character dobbs = soldier("private", "Abel Dobbs");
    dobbs.condition.bleeds.push_back({.id = BleedId::random(), .rate = BleedRate::Round});
    const User user(home, Table({dobbs}).campaign());
    User::press("Ctrl+2");
    User::click("Wound or heal");
    User::pick({"Vigor, until the bleeding stops"});
    User::enter("-");
    REQUIRE_FALSE(user.current().condition.bleeds.empty());
    User::enter("26");
    CHECK(user.current().condition.bleeds.empty());
}

} // namespace

} // namespace hmr::ui

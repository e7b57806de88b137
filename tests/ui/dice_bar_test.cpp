#include "support/catch.h"
#include "ui/user.h"

namespace hmr::ui {

namespace {

using U = User;

struct AtTheTable {
    Scratch home;
    User user{home};

    AtTheTable() { user.openSample(); }

    int entries() const { return user.campaign().log.size(); }

    const Event& last() const { return *user.campaign().log.at(entries() - 1); }
};

TEST_CASE_METHOD(AtTheTable, "Clicking a skill loads the bar, with any stat and the Advantages that fit") {
    user.select("Dobbs");
    U::clickCell("Command", "Discipline");
    CHECK_SAYS(U::sees(), "Dobbs, Discipline: 85%");
    U::click("Born for Battle +2d");
    U::press("S");
    U::pick({"Body"});
    U::press("D");
    U::press("5");
    U::press("M");
    U::pick({"−1d"});
    CHECK_SAYS(U::sees(), "Body 3 + Discipline 4 + Born for Battle 2 − GM’s modifier 1");
    U::press("Space");
    CHECK(last().roll->roll.size() == 8);
    CHECK(last().roll->difficulty == 5);
}

TEST_CASE_METHOD(AtTheTable, "Esc clears a roll that is set up and not wanted") {
    user.select("Dobbs");
    U::clickCell("Command", "Discipline");
    CHECK_SAYS(U::sees(), "Dobbs, Discipline");
    U::press("Escape");
    CHECK_SAYS(U::sees(), "Any roll");
}

TEST_CASE_METHOD(
    AtTheTable,
    "Digits type dice from anywhere, a bad roll changes nothing, and an empty field passes undo on") {
    user.select("Pike");
    U::enter("17");
    CHECK_SAYS(U::sees(), "a set is at least 2 wide");
    CHECK(entries() == 0);
    U::type("/123456");
    CHECK_SAYS(U::sees(), "That is 6 dice for a pool of 4");
    U::press("Escape");
    U::enter("2x7 21");
    CHECK(last().roll->used == Set{2, 7});
    U::press("C");
    U::pick({"Use 2×1"});
    CHECK(last().roll->used == Set{2, 1});
    U::press("C");
    U::pick({"Rule it a failure"});
    CHECK(last().origin == Origin::Gm);
    U::press("Ctrl+Z");
    CHECK(last().origin != Origin::Gm);
    U::press("Ctrl+Z");
    U::press("Ctrl+Z");
    CHECK(entries() == 0);
}

TEST_CASE_METHOD(AtTheTable, "The whole party rolls in secret, in any order") {
    U::clickCell("Sense", "Sight");
    U::press("W");
    U::pick({"The whole party"});
    U::press("X");
    U::pick({"In secret"});
    U::press("Up");
    U::enter("29");
    U::press("R");
    U::pick({"+2d  Sound fellow"});
    CHECK_SAYS(U::sees(), "Mr Fane: 2×9");
    for (const char* typed : {"-", "21", "-"}) {
        U::enter(typed);
    }
    CHECK(entries() == 0);
    U::press("Space");
    CHECK(entries() == 7);
    CHECK(user.current().reputations.at(2).damaged == 2);
    CHECK(last().subjects.front().name == "Mr Fane");
    CHECK(last().roll->used == Set{2, 9});
    CHECK(last().visibility == Visibility::GmOnly);
}

TEST_CASE_METHOD(AtTheTable, "The app rolls for a saboteur unless the GM types his dice first") {
    user.select("Mr Fane");
    U::clickCell("Reputations", "Recklessly brave");
    U::pick({"Repair"});
    U::press("O");
    U::pick({"Col. Harcourt"});
    CHECK_SAYS(U::sees(), "at Difficulty 6 past 7d");
    U::enter("28");
    CHECK(user.campaign().log.at(0)->roll->roll.source() == Roll::Source::App);
    U::press("Ctrl+Z");
    U::press("Down");
    U::enter("29");
    U::enter("28");
    CHECK(user.current().reputations.back().rating == 1);
    CHECK_SAYS(U::sees(), "loses a die of “Recklessly brave” for good");
}

TEST_CASE_METHOD(AtTheTable, "A Master Die's face is asked for, and Enter takes the best") {
    U::clickCell("Knowledge", "Language: English");
    U::enter("/49");
    CHECK_SAYS(U::sees(), "sets the Master Die");
    U::press("Return");
    CHECK(last().roll->used == Set{2, 9});
}

TEST_CASE_METHOD(AtTheTable, "The button beside the field takes dice that have been typed") {
    U::clickCell("Sense", "Sight");
    U::type("27");
    U::click("Take it");
    CHECK(last().roll->used == Set{2, 7});
    CHECK(last().roll->roll.source() != Roll::Source::App);
}

TEST_CASE_METHOD(AtTheTable, "Rolled dice wait on every page until they are finished or given up") {
    U::press("W");
    U::pick({"The whole party"});
    U::enter("27");
    U::press("Ctrl+B");
    U::clickCell("Units", "29th Foot");
    U::pick({"Test its morale"});
    CHECK_SAYS(U::sees(), "Finish “the party’s roll” first");
    U::answering([] { U::press("Ctrl+N"); }, {U::pressing("Go back")});
    U::click("Give up");
    CHECK(last().kind.text() == "play.given_up");
    CHECK_SAYS(last().words.at("dice"), "2×7");
}

TEST_CASE_METHOD(AtTheTable, "An Advantage counts for one roll") {
    user.select("Dobbs");
    U::clickCell("Command", "Discipline");
    U::click("Born for Battle");
    U::enter("27");
    const int helped = last().roll->pool.dice;
    U::enter("27");
    CHECK(last().roll->pool.dice < helped);
}

TEST_CASE_METHOD(AtTheTable, "A death in the party waits on the to-do line until the GM confirms it") {
    user.select("Dobbs");
    user.window->session().perform(inCombat("wound", [who = user.current().id](const CombatDraft& draft) {
        draft.roster.edit(who, [](Character& man) { man.wounds[LocationId{"head"}] = {0, 4}; });
    }));
    U::press("Ctrl+6");
    U::click("Confirm Dobbs’ death");
    CHECK(user.current().condition.ruledDead == true);
    CHECK(U::sees().find("Settle or waive") == std::string::npos);
}

TEST_CASE_METHOD(AtTheTable, "The odds chart is exact and loads the bar") {
    U::press("Ctrl+0");
    CHECK_SAYS(U::sees(), "4d | 50% | 45%");
    U::clickCell("Odds", "7d", 5);
    CHECK_SAYS(U::sees(), "Any roll at Difficulty 5: 70%");
    U::click("Contest by height");
    U::clickCell("Odds", "3d", 3);
    CHECK_SAYS(U::sees(), "against 3d, by height: 24%");
}

} // namespace

} // namespace hmr::ui

#include "rules/character/wounds.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/survey.h"
#include "rules/commands/characters.h"
#include "support/catch.h"
#include "ui/phones/phone_table.h"
#include "ui/user.h"

#include <QApplication>
#include <QScrollBar>
#include <QSize>
#include <QString>

#include <map>
#include <string>

namespace hmr::ui {

namespace {

using U = User;

struct InAFight {
    Scratch home;
    User user{home};
    int keys = 0;

    InAFight() {
        user.openSample();
        U::press("Ctrl+3");
    }

    /// Presses each of these, and counts them. A chord counts once.
    void press(const QString& sequence) {
        for (const QString& key : sequence.split(' ')) {
            U::press(key);
            ++keys;
        }
    }

    /// Types a player's call, and Enter.
    void call(const QString& dice) {
        U::enter(dice);
        keys += static_cast<int>(dice.size()) + 1;
    }

    /// The GM types over the enemy's dice so that the test knows them. It is not part of a round's count.
    static void enemyRolls(const QString& row, const QString& dice) {
        U::press("Alt+" + row);
        U::enter(dice);
    }

    void freshFight() {
        press("Q");
        U::pick({"End this fight"});
        U::click("Start a fight");
    }

    CombatView view() const { return *combatOf(user.campaign()); }

    const Fight& fight() const { return view().fight; }

    const Character& man(int index) const { return user.campaign().roster.at(fight().fighters.at(index).id); }
};

TEST_CASE_METHOD(
    InAFight,
    "Five fight six by keyboard, with a volley, reloading and a bayonet charge, within the budget of keys") {
    freshFight();
    keys = 0;
    press("N L 6");
    REQUIRE(fight().fighters.size() == 11);
    CHECK(keys == 3);

    // The volley. Ashworth empties one pistol, and two Frenchmen fall.
    press("Return");
    for (const char* row : {"a", "b", "d", "g", "i", "j"}) {
        enemyRolls(row, "-");
    }
    for (const char* dice : {"-", "20", "20", "-", "-"}) {
        call(dice);
    }
    CHECK_SAYS(U::sees(), "Sgt Maguire’s 2×10 takes French line 2 in the head");
    CHECK_SAYS(U::sees(), "French line 2 is dead");
    CHECK_FALSE(dead(man(6), rules()));
    press("Return Return Return");
    CHECK((dead(man(6), rules()) && dead(man(7), rules())));

    // Everyone loads. The party passes over its optional rolls, and the French have no luck with theirs.
    press("L Return");
    for (const char* row : {"a", "g", "i", "j"}) {
        enemyRolls(row, "/6");
    }
    press("Return");
    REQUIRE(fight().round == 3);
    keys = 0;
    press("Return");
    CHECK(fight().round == 4);
    CHECK(keys == 1);
    press("Alt+2 X Return");
    CHECK(fight().fighters[1].bayonetFixed);
    press("Alt+2 L Z");
    REQUIRE(fight().round == 8);
    CHECK(fight().fighters[4].loads.empty());

    press("Alt+1 G");
    U::pick({"Range of the whole", "50 yards"});

    // The melee: three new declarations, five typed rolls, three hits and a Collapse.
    keys = 0;
    press("B Shift+A B Shift+G B j");
    call("-");
    for (const char* row : {"a", "g", "i"}) {
        enemyRolls(row, "-");
    }
    enemyRolls("j", "21");
    for (const char* dice : {"-", "38", "-", "20"}) {
        call(dice);
    }
    press("Return Return Return");

    REQUIRE(user.campaign().combat->toDos.size() == 1);
    U::press("Return");
    CHECK(fight().round == 8);
    CHECK_SAYS(U::sees(), "against Collapse");
    call("-");
    U::press("T");
    CHECK_SAYS(U::sees(), "first, or give it up");
    press("Return Return");
    CHECK(fight().round == 9);
    CHECK(user.campaign().combat->toDos.empty());
    CHECK_SAYS(U::sees(), "Screaming");
    INFO(keys << " keys");
    CHECK(keys == 25);
}

TEST_CASE_METHOD(InAFight, "Six Frenchmen stand behind a wall at 80 yards in seven keys") {
    freshFight();
    press("N L 6 Q B W 8");
    REQUIRE(fight().fighters.size() == 11);
    const Fighter& ours = fight().fighters.front();
    for (const Fighter* foe : view().foesOf(ours)) {
        CHECK(view().yardsBetween(ours, foe->id) == 80);
        CHECK(describe(view(), *foe, coverBetween(view(), ours, *foe)) ==
              "the wall hides the legs and torso");
        CHECK(coverBetween(view(), *foe, ours).empty());
    }
}

TEST_CASE_METHOD(InAFight,
                 "A mistyped roll or an impossible target gets a message in place and changes nothing") {
    const std::string before = bytesOf(user.campaign());
    call("2x");
    CHECK_SAYS(U::sees(), "type a set as width then height");
    press("Esc L");
    CHECK_SAYS(U::sees(), "has nothing to load");
    press("Z");
    CHECK_SAYS(U::sees(), "Rounds can be skipped only while nobody needs dice");
    CHECK(bytesOf(user.campaign()) == before);
    press("Alt+d G");
    U::pick({"Range from", "100 yards"});
    const std::string moved = bytesOf(user.campaign());
    press("Alt+1 F d");
    CHECK_SAYS(U::sees(), "is 100 yards off, and the Pistol carries 80");
    CHECK(QApplication::activeModalWidget() == nullptr);
    CHECK(bytesOf(user.campaign()) == moved);
}

TEST_CASE_METHOD(InAFight,
                 "The GM changes a hit before it lands, and undo names its step and crosses rounds") {
    const std::string before = bytesOf(user.campaign());
    press("Return");
    for (const char* row : {"a", "b"}) {
        enemyRolls(row, "-");
    }
    for (const char* dice : {"-", "-", "21", "22", "-"}) {
        call(dice);
    }
    press("S");
    CHECK_SAYS(U::sees(), "strikes the cover");
    press("E");
    U::pick({"Location", "left arm"});
    U::answering([&] { press("E D"); }, {[] { U::enter("2"); }});
    CHECK_SAYS(U::sees(), "takes 2 Killing");
    press("Return");
    CHECK(woundAt(man(5), {"left_arm"}) == Wound{0, 2});
    CHECK(user.window->session().document().history().undoLabel() == "Pike’s 2×1");
    press("Return");
    for (int step = 0; step < 20; ++step) {
        press("Ctrl+Z");
    }
    CHECK(bytesOf(user.campaign()) == before);
}

TEST_CASE_METHOD(InAFight,
                 "A Reputation is staked in a fight, and a man is retired and replaced in mid-round") {
    press("Alt+2 R");
    U::pick({"+2d  Trusted by the ranks"});
    CHECK_SAYS(U::sees(), "Failure damages 2 dice of “Trusted by the ranks”");
    press("Return Alt+1 G");
    U::pick({"Retire"});
    press("N");
    U::pick({"A replacement", "Rifleman"});
    CHECK(user.campaign().roster.all().front()->role == Role::Retired);
    CHECK(man(7).role == Role::Party);
    press("Alt+1 D");
    CHECK(awaited(view(), fight().fighters.back()));
    CHECK(fight().fighters.back().seat == 0);
    press("N L 1");
    for (int step = 0; step < 30 && fight().round == 1; ++step) {
        if (fight().phase == Phase::Roll) {
            call("-");
        } else {
            // The enemy's dice are the app's, and a hit may bring a roll that Enter cannot pass.
            press(user.campaign().combat->toDos.empty() ? "Return" : "Space Return");
        }
    }
    REQUIRE(fight().round == 2);
    CHECK(fight().fighters.back().actions.size() == 1);
}

TEST_CASE_METHOD(InAFight, "A fight is put aside, survives a crash in mid-round, and resumes") {
    press("Return");
    call("27");
    press("Q");
    U::pick({"Put it aside"});
    CHECK_SAYS(U::sees(), "put aside in round 1");
    U::clickCell("Fights", "The mill");
    const std::string table = U::sees();
    user.window.reset();
    const User again(home, {}, U::pressing("Recover"));
    U::press("Ctrl+3");
    CHECK(U::sees() == table);
}

TEST_CASE_METHOD(InAFight, "Twelve fighters fit the small screen", "[small screen]") {
    press("N L 4 Return");
    REQUIRE(fight().fighters.size() == 12);
    U::answering([&] { press("K"); }, {[] {
                     U::fill("Lt Ashworth’s dice", "3");
                     U::click("Apply");
                 }});
    CHECK_SAYS(U::sees(), "Lt Ashworth: Collapse");
    CHECK(user.window->size() == QSize(1366, 700));
    CHECK(U::find<ActionTable>("Fighters")->verticalScrollBar()->maximum() == 0);
}

TEST_CASE_METHOD(InAFight, "From the first sight of a fight, the map has all the room that the rows leave") {
    const auto* rows = U::find<ActionTable>("Fighters");
    CHECK(rows->height() <= rows->fullHeight() + 10);
}

TEST_CASE_METHOD(InAFight, "The end of a round says so when no enemy is left standing") {
    press("Return");
    for (const char* dice : {"27", "-", "-", "-", "-"}) {
        call(dice);
    }
    press("Alt+a Y Alt+b Y Alt+d Y Shift+Return");
    CHECK_SAYS(U::sees(), "No enemy is standing. Press Q to end the fight.");
}

TEST_CASE_METHOD(InAFight, "A long name leaves the Declare panel its help, with the table open",
                 "[small screen]") {
    REQUIRE(user.window->table().open(QHostAddress::LocalHost, 0));
    REQUIRE(user.window->session().perform(
        editCharacter(fight().fighters.front().id, "rename", [](Character& man, const CharacterRules&) {
            man.name = "Lt Featherstonehaugh-Cholmondeley";
            man.wounds = {{{"torso"}, {2, 4}}};
        })));
    press("Alt+1");
    CHECK_SAYS(U::sees(), "Featherstonehaugh-Cholmondeley: 4 Killing and 2 Shock");
    const QWidget* words = U::find<QWidget>("nextTitle")->parentWidget();
    CHECK(words->height() <= words->parentWidget()->height());
}

TEST_CASE("A man is wounded outside a fight, bleeds by the clock, and is tended from his sheet") {
    const Scratch home;
    User user(home);
    user.openSample();
    U::click("Wound or heal");
    U::answering([] { U::pick({"Wound"}); }, {[] {
                     U::choose("Weapon", "Smallsword");
                     U::fill("The set that hit", "38");
                     CHECK_SAYS(U::sees(), "1 Shock every hour");
                     U::click("Apply");
                 }});
    U::click("Clock");
    U::pick({"An hour"});
    U::press("T");
    U::enter("-");
    CHECK(woundAt(user.current(), {"torso"}) == Wound{1, 3});
    U::click("Wound or heal");
    U::pick({"Healing, to remove Shock", "Inês"});
    U::enter("24");
    CHECK(woundAt(user.current(), {"torso"}) == Wound{0, 3});
    CHECK(user.current().condition.bleeds.size() == 1);
    U::press("Ctrl+9");
    U::click("Switches");
    U::click("Maiming takes 6");
    CHECK(user.campaign().rules->combat.maimingKilling == 6);
}

TEST_CASE_METHOD(InAFight, "A letter that declares on the page declares nothing else in a menu") {
    freshFight();
    press("N L 6");
    const std::map<char, std::string> onThePage{{'f', "fire"},       {'b', "melee"},    {'l', "load"},
                                                {'x', "bayonet"},    {'i', "aim_with"}, {'d', "dodge"},
                                                {'p', "parry"},      {'v', "move"},     {'h', "charge"},
                                                {'j', "take_cover"}, {'y', "surrender"}};
    int shared = 0;
    for (const Move& move :
         movesFor(user.campaign(), Viewer::gm(), {Game::Fight, fight().fighters.front().id})) {
        char key = move.key;
        for (const Group* group = move.group.get(); group != nullptr; group = group->parent.get()) {
            key = group->form == Group::Form::Submenu ? group->key : key;
        }
        if (move.within("fight.declare") && onThePage.contains(key)) {
            CHECK(move.id.name == "fight." + onThePage.at(key));
            ++shared;
        }
    }
    CHECK(shared > 0);
}

TEST_CASE_METHOD(InAFight, "A long name takes a second line in its row", "[small screen]") {
    freshFight();
    press("N L 6");
    const auto* table = U::find<ActionTable>("Fighters");
    user.window->session().perform(editCharacter(man(0).id, "rename", [](Character& him, const auto&...) {
        him.name = "Algernon Featherstonehaugh-Cholmondeley-Marjoribanks";
    }));
    U::settle();
    CHECK(table->rowHeight(0) > table->rowHeight(1));
}

TEST_CASE_METHOD(InAFight, "Healing is offered first to a man who is hurt") {
    freshFight();
    press("N L 6 O G Return");
    CHECK(fight().fighters.front().actions.at(0).kind == Action::Kind::Heal);
    CHECK(user.campaign().roster.at(fight().fighters.front().actions.at(0).target.value()).name ==
          "Thomas Maguire");
}

} // namespace

} // namespace hmr::ui

#include "rules/commands/skirmishes.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/tallies.h"
#include "support/catch.h"
#include "ui/user.h"

#include <QLabel>
#include <QTest>
#include <fmt/format.h>

#include <string>

namespace hmr::ui {

namespace {

using U = User;

struct InASkirmish {
    Scratch home;
    User user{home, sampleWithSeed()};
    int keys = 0;

    InASkirmish() {

        U::press("Ctrl+4");
        U::click("Put aside or delete");
        U::pick({"Delete it"});
        U::click("Set up a skirmish");
        U::type("Hold the <b>ford");
        U::choose("Difficulty", "4: Damned Hard");
    }

    void press(const QString& sequence) {
        for (const QString& key : sequence.split(' ')) {
            U::press(key);
            ++keys;
        }
    }

    void call(const QString& dice) {
        U::enter(dice);
        keys += static_cast<int>(dice.size()) + 1;
    }

    static void awaitForecast() {
        // Only a guard against a hang: under a sanitizer a forecast takes minutes.
        constexpr int anHour = 3'600'000;
        REQUIRE(QTest::qWaitFor(
            [] { return U::find<QLabel>("forecastCaption")->text().contains("with this party"); }, anHour));
    }

    SkirmishView view() const { return *skirmishOf(user.campaign()); }

    const Skirmisher& man(int seat) const { return view().skirmish.men.at(seat); }

    /// Every player calls a set, and every wound and to-do is dealt with. The app rolls for the enemy.
    void playRound() {
        for (int step = 0; step < 100; ++step) {
            const Skirmisher* next = nextUp(view());
            if (!user.campaign().combat->toDos.empty()) {
                press("T");
                call("25");
            } else if (next != nullptr && !awaitsWound(*next)) {
                call(dutyOf(view(), *next) == Duty::Morale ? "22" : "29");
            } else if (press("Return"); next == nullptr) {
                return;
            }
        }
        FAIL("the round never ended");
    }
};

TEST_CASE("A Difficulty 4 skirmish is played to its finale within the budget of keys") {
    InASkirmish table;
    if (GENERATE(false, true)) {
        U::choose("Rules", "Merciful");
    }
    U::press("Ctrl+Return");
    CHECK_SAYS(U::sees(), "Hold the <b>ford");
    for (int round = 1; round <= 4; ++round) {
        CHECK_SAYS(U::sees(), fmt::format("Round {} of 4", round));
        table.keys = 0;
        table.playRound();
        UNSCOPED_INFO("round " << round << ": " << table.keys << " keys");
        CHECK(table.keys <= 31);
    }
    CHECK_SAYS(U::sees(), "The finale");
    table.call("60");
    CHECK_SAYS(U::sees(), "The outcome: Triumph");
    table.press("Return");
    CHECK_FALSE(skirmishOf(table.user.campaign()));
    CHECK_SAYS(U::sees(), "Difficulty 4, over");
    table.press("Ctrl+Z");
    CHECK(table.view().skirmish.stage == Skirmish::Stage::Decided);
}

TEST_CASE("The forecast follows the set-up, and is kept for play") {
    const InASkirmish table;
    InASkirmish::awaitForecast();
    const std::string hard = U::sees();
    CHECK_SAYS(hard, "% victory");
    CHECK_SAYS(hard, "% maimed");
    U::clickCell("Forecast", "1");
    CHECK(table.view().difficulty() == 1);
    CHECK_SAYS(U::sees(), "still counting");
    InASkirmish::awaitForecast();
    U::click("Begin");
    const auto& forecasts = table.view().skirmish.forecasts;
    REQUIRE(forecasts.size() == 2);
    CHECK(forecasts[0].wins > 8'500);
    CHECK(forecasts[1].deaths < forecasts[0].deaths);
    CHECK_SAYS(U::sees(), "Forecast at set-up");
}

TEST_CASE("The enemy's commander is rolled from the table, on our commander's Tactics") {
    const InASkirmish table;
    U::click("Roll for him");
    U::enter("47");
    CHECK(table.view().skirmish.terms.leader == 8);
    CHECK_SAYS(U::sees(), "Masterful");
}

TEST_CASE("A hit is previewed, and can be overruled before it lands") {
    InASkirmish table;
    U::click("One hit in ten");
    table.press("Ctrl+Return Alt+4 E");
    table.call("28");
    table.call("-");
    CHECK_SAYS(U::sees(), "Dobbs is hit");
    CHECK_SAYS(U::sees(), "in the torso");
    // Dice called too soon must not replace his.
    table.call("29");
    CHECK(table.man(3).bout.roll->sets().empty());
    table.press("G");
    U::pick({"A hit only shakes him"});
    CHECK_SAYS(U::sees(), "shaken by 2");
    CHECK(table.user.campaign().roster.at(table.man(3).id).wounds.empty());
}

TEST_CASE("Orders, obstacles, several attacks and taking over are each a few keys away") {
    InASkirmish table;
    U::choose("Rules", "Merciful");
    table.press("Ctrl+Return");
    table.call("35");
    table.press("E");
    table.call("-");
    table.call("29");
    table.call("29");
    CHECK(table.man(1).enemyDice == 0);
    table.press("F 2");
    CHECK(table.man(2).intent.attacks == 2);
    table.press("Alt+4");
    U::answering([] { U::press("B"); }, {[] {
                     U::type("Spike the gun");
                     U::press("Return");
                 }});
    CHECK_SAYS(U::sees(), "Spike the gun");
    table.playRound();
    table.press("O 5");
    CHECK(table.man(4).orderDice == 3);
    const int before = table.man(3).enemyDice;
    table.press("Alt+2 H 4");
    CHECK(table.man(1).enemyDice == before / 2);
    table.press("Alt+3 Y");
    CHECK_SAYS(U::sees(), "only the commander does that");
}

TEST_CASE("The Merciful rules are offered when a skirmish is set up, and not before") {
    const Scratch home;
    const User user(home);
    U::click("Start a campaign");
    CHECK(U::sees().find("Merciful") == std::string::npos);
    U::press("Ctrl+4");
    U::click("Set up a skirmish");
    CHECK_SAYS(U::sees(), "murderous");
    U::choose("Rules", "Merciful");
    CHECK(presetOf(user.campaign().rules.house()) == Preset::Merciful);
}

} // namespace

} // namespace hmr::ui

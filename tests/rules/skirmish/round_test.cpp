#include "app/forecaster.h"
#include "rules/character/wounds.h"
#include "rules/commands/characters.h"
#include "rules/commands/skirmishes.h"
#include "rules/skirmish/bout.h"
#include "rules/skirmish/company.h"
#include "rules/skirmish/finale.h"
#include "rules/skirmish/orders.h"
#include "rules/skirmish/pool_memory.h"
#include "rules/skirmish/rulings.h"
#include "rules/skirmish/tallies.h"
#include "support/catch.h"
#include "support/table.h"

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

enum Man { Ashworth, Maguire, Dobbs };

/// An officer, a sergeant and a private, at Difficulty 4 and Threat 3. Everyone's dice are typed.
struct Company : Table {
    explicit Company(const HouseRules& house = {}, int difficulty = 4)
        : Table(
              {soldier("officer", "Ashworth"), soldier("sergeant", "Maguire"), soldier("private", "Dobbs")}) {
        play(setHouseRules(house));
        play(setUpSkirmish(SkirmishId::random()));
        run([difficulty](const SkirmishDraft& draft) {
            draft.skirmish.terms.difficulty = difficulty;
            draft.skirmish.terms.fright = false;
        });
        make({Game::Skirmish, "skirmish.begin"});
    }

    SkirmishView view() const { return *skirmishOf(campaign()); }

    CharacterId id(Man who) const { return (*this)[who].id; }

    const Skirmisher& man(Man who) const { return view().man(id(who)); }

    std::pair<int, int> tallies() const {
        return {talliesOf(view().skirmish).next, talliesOf(view().skirmish).last};
    }

    std::string terms(Man who, Duty duty = Duty::Act) const {
        return poolOf(view(), man(who), duty).terms.sum();
    }

    void run(std::function<void(const SkirmishDraft&)> rule, const std::vector<std::string>& typed = {}) {
        play(inSkirmish("test", std::move(rule)), typed);
    }

    void next() { make({Game::Skirmish, "skirmish.proceed"}); }

    void declare(Man who, const Intent& intent) {
        run([&](const SkirmishDraft& draft) { hmr::declare(draft, id(who), intent); });
    }

    /// The roll that he owes.
    void owes(Man who, Duty duty, const std::vector<std::string>& typed) {
        REQUIRE(dutyOf(view(), man(who)) == duty);
        makeFirst(Game::Skirmish, "skirmish.roll", typed, id(who), duty);
    }

    void acts(Man who, const std::string& mine, const std::string& theirs = "-") {
        if (underAttack(view(), man(who))) {
            make({{Game::Skirmish, id(who)}, "skirmish.enemy_roll"}, {theirs});
        }
        owes(who, Duty::Act, {mine});
    }

    /// Whoever has yet to roll has no set, and nor has his enemy.
    void finishRound() {
        while (const Skirmisher* up = nextUp(view())) {
            const auto who = static_cast<Man>(up->seat);
            if (const auto duty = dutyOf(view(), *up)) {
                duty == Duty::Act ? acts(who, "-") : owes(who, *duty, {"-"});
            } else {
                next();
            }
        }
        next();
    }
};

TEST_CASE("Leading wins order dice for the next round, which a man must roll Discipline to use") {
    Company company;
    REQUIRE(company.view().commander()->id == company.id(Ashworth));
    company.acts(Ashworth, "35 21");
    company.acts(Maguire, "22");
    CHECK(company.tallies() == std::pair(1, 1));
    CHECK(company.man(Maguire).enemyDice == 6);
    company.finishRound();
    CHECK(company.man(Dobbs).orderDice == 3);
    CHECK_SAYS(company.terms(Ashworth), "+ next roll 1");
    company.run([&](const SkirmishDraft& draft) { giveOrders(draft, company.id(Maguire), 1); });
    CHECK(company.man(Dobbs).orderDice == 2);
    company.owes(Dobbs, Duty::Obey, {"21"});
    company.owes(Maguire, Duty::Obey, {"-"});
    CHECK_SAYS(company.terms(Dobbs), "+ orders 2");
    CHECK(company.terms(Maguire).find("orders") == std::string::npos);
    company.acts(Ashworth, "23");
    CHECK(company.tallies() == std::pair(0, 0));
}

TEST_CASE("The order dice pass over a man who is too shaken to take them") {
    Company company;
    company.acts(Ashworth, "35 21");
    company.acts(Maguire, "22");
    company.finishRound();
    REQUIRE(company.man(Dobbs).orderDice == 3);
    company.run([&](const SkirmishDraft& draft) {
        draft.combat.roster.edit(company.id(Dobbs), [](Character& man) { man.condition.shaken = 9; });
        giveUsualOrders(draft);
    });
    CHECK(company.man(Dobbs).orderDice == 0);
    CHECK(company.man(Maguire).orderDice == 3);
}

TEST_CASE("A sergeant who sees to the orders covers one fumble") {
    Company company;
    company.acts(Ashworth, "25");
    company.acts(Maguire, "22");
    company.finishRound();
    company.declare(Maguire, {.kind = Intent::Kind::Cover});
    company.owes(Dobbs, Duty::Obey, {"-"});
    company.acts(Maguire, "21");
    CHECK(company.man(Dobbs).bout.obedience == Obedience::Covered);
    CHECK_SAYS(company.terms(Dobbs), "+ orders 2");
}

TEST_CASE("A win that drops a man earns a Morale attack, and a man with nobody left takes over half a "
          "comrade's dice") {
    const bool byWidth = GENERATE(false, true);
    Company company({.moraleByWidth = byWidth});
    company.acts(Maguire, "29");
    company.owes(Maguire, Duty::Morale, {"27"});
    CHECK(company.man(Maguire).enemyDice == (byWidth ? 4 : 0));
    if (!byWidth) {
        company.finishRound();
        company.run(
            [&](const SkirmishDraft& draft) { takeOver(draft, company.id(Maguire), company.id(Dobbs)); });
        CHECK(company.man(Maguire).enemyDice == 3);
        CHECK(company.man(Dobbs).enemyDice == 4);
    }
}

TEST_CASE("A hit waits to be applied, and its wound outlasts the skirmish") {
    Company company;
    company.acts(Dobbs, "22", "28");
    CHECK(company[Dobbs].wounds.empty());
    company.next();
    const Wound wound = woundAt(company[Dobbs], {"torso"});
    CHECK(wound.killing > 0);
    CHECK(company.tallies() == std::pair(-1, 0));
    company.run([](const SkirmishDraft& draft) { decide(draft, Ending::Stalemate, Origin::Gm); });
    company.next();
    CHECK_FALSE(skirmishOf(company.campaign()));
    CHECK(woundAt(company[Dobbs], {"torso"}).killing == wound.killing);
}

TEST_CASE("Under Merciful a pair only shakes, from the next round, and the commander is left alone") {
    Company company(withPreset({}, Preset::Merciful));
    CHECK_FALSE(underAttack(company.view(), company.man(Ashworth)));
    company.acts(Dobbs, "22", "28");
    CHECK(company[Dobbs].wounds.empty());
    CHECK(company[Dobbs].condition.shaken == 0);
    company.finishRound();
    CHECK_SAYS(company.terms(Dobbs), "− shaken 2");
    company.finishRound();
    CHECK(company[Dobbs].condition.shaken == 1);
    company.declare(Dobbs, {.kind = Intent::Kind::Recover});
    company.acts(Dobbs, "21");
    company.finishRound();
    CHECK(company[Dobbs].condition.shaken == 0);
}

TEST_CASE("The log says why the enemy's wide set counts as two") {
    Company company;
    company.acts(Dobbs, "-", "58");
    CHECK_SAYS(company.log(), "at most 3 wide, so its 5×8 counts as 3×8 and 2×8");
}

TEST_CASE("A rally lifts the next roll no higher than 0") {
    Company company(withPreset({}, Preset::Merciful));
    company.acts(Dobbs, "-", "21");
    company.acts(Maguire, "-", "21");
    company.finishRound();
    CHECK(company.tallies() == std::pair(-2, -1));
    company.declare(Ashworth, {.kind = Intent::Kind::Rally});
    company.acts(Ashworth, "31");
    CHECK(company.tallies() == std::pair(0, 0));
}

TEST_CASE("Two attacks cost a die, remove two, and move the tally once") {
    Company company;
    const int dice = poolOf(company.view(), company.man(Maguire), Duty::Act).dice;
    company.declare(Maguire, {.attacks = 2});
    CHECK(poolOf(company.view(), company.man(Maguire), Duty::Act).dice == dice - 1);
    company.acts(Maguire, "21 22");
    CHECK(company.man(Maguire).enemyDice == 5);
    CHECK(company.tallies().first == 1);
}

TEST_CASE("An obstacle replaces the exchange, and pays its stakes next round") {
    const bool succeeds = GENERATE(true, false);
    Company company;
    company.declare(Dobbs,
                    {.kind = Intent::Kind::Obstacle,
                     .obstacle = Obstacle{
                         .skill = {{"athletics"}, {}}, .whom = company.id(Maguire), .gain = 2, .loss = 1}});
    CHECK_FALSE(underAttack(company.view(), company.man(Dobbs)));
    company.acts(Dobbs, succeeds ? "24" : "23");
    company.finishRound();
    CHECK_SAYS(company.terms(Maguire), succeeds ? "+ an obstacle 2" : "− an obstacle 1");
}

TEST_CASE("A fallen commander hands over with his tallies") {
    Company company;
    company.acts(Ashworth, "25", "40");
    company.next();
    CHECK(dead(company[Ashworth], rules()));
    company.finishRound();
    CHECK(company.view().commander()->id == company.id(Maguire));
    CHECK(company.man(Maguire).intent.kind == Intent::Kind::Lead);
    CHECK(company.tallies().second == 1);
}

TEST_CASE("The finale has five outcomes, and an opposed one can be lost to a higher set") {
    const auto [typed, opposed, ending] =
        GENERATE(table<std::vector<std::string>, bool, Ending>({{{"45"}, false, Ending::Triumph},
                                                                {{"25"}, false, Ending::Victory},
                                                                {{"31"}, false, Ending::Stalemate},
                                                                {{"-", "9"}, false, Ending::Defeat},
                                                                {{"-", "1"}, false, Ending::Rout},
                                                                {{"25"}, true, Ending::Defeat}}));
    Company company({.opposedFinale = opposed}, 2);
    company.acts(Ashworth, "25");
    company.finishRound();
    company.finishRound();
    company.run([&](const SkirmishDraft& draft) { takeEnemyRoll(draft, company.id(Ashworth)); }, {"26"});
    company.owes(Ashworth, Duty::Finale, typed);
    CHECK(company.view().skirmish.ending == ending);
}

TEST_CASE("With one tally, leading does not spend it") {
    Company company({.oneTally = true});
    company.acts(Maguire, "22");
    company.acts(Ashworth, "25");
    company.finishRound();
    CHECK_SAYS(company.terms(Ashworth), "+ the tally 2");
    company.acts(Ashworth, "25");
    CHECK_SAYS(company.terms(Ashworth, Duty::Finale), "+ the tally 3");
}

TEST_CASE("A separate die can give a hit's location") {
    Company company({.locationDie = true});
    company.acts(Dobbs, "-", "21");
    const LocationId location = company.man(Dobbs).bout.location.value();
    company.next();
    CHECK(woundAt(company[Dobbs], location).killing > 0);
    CHECK(location.text() != "left_leg");
}

TEST_CASE("The GM can overrule a contest and a hit, and the log says so") {
    Company company;
    company.acts(Dobbs, "22", "28");
    company.run([&](const SkirmishDraft& draft) { ruleHit(draft, company.id(Dobbs), HitKind::Shakes, {}); });
    CHECK(company.man(Dobbs).bout.result->shakenBy == 2);
    company.run([&](const SkirmishDraft& draft) { ruleContest(draft, company.id(Dobbs), Contested::Win); });
    CHECK(company.tallies().first == 1);
    CHECK(company.man(Dobbs).enemyDice == 6);
    CHECK_SAYS(company.log(), "ruled a win");
}

TEST_CASE("A forecast's remembered pools are those of the table, whatever befalls a man") {
    Company company;
    const SkirmishView table = company.view();
    Roster roster = table.roster;
    Skirmish skirmish = table.skirmish;
    const SkirmishView view{roster, skirmish, table.characters, table.combat, table.rules};
    const auto diceOverAnEvening = [&] {
        DiceSource dice(17);
        std::vector<int> pools;
        for (int change = 0; change < 2000; ++change) {
            Skirmisher& man = skirmish.men.at(dice.below(countOf(skirmish.men)));
            man.intent = {.kind = static_cast<Intent::Kind>(dice.below(5)), .attacks = 1 + dice.below(2)};
            man.edge.modifier = dice.below(2);
            skirmish.ordersFrom = dice.pick(skirmish.men).id;
            roster.edit(man.id, [&](Character& sheet) {
                setWound(sheet, {"torso"}, {.shock = 20 * dice.below(2)}, view.characters);
                sheet.condition = {.shaken = dice.below(2)};
                sheet.condition.infected = dice.below(2) == 1;
            });
            pools.push_back(poolOf(view, man, static_cast<Duty>(dice.below(4))).dice);
        }
        return pools;
    };
    const std::vector<int> workedOut = diceOverAnEvening();
    const Explained::TotalsOnly totalsOnly;
    PoolMemory memory;
    CHECK(diceOverAnEvening() == workedOut);
}

TEST_CASE("A forecast depends on its seed alone, and can be cancelled") {
    Company company;
    company.document.undo();
    const Campaign& campaign = company.campaign();
    const auto scenario = [&](int runs) {
        return std::vector{app::Scenario{campaign.roster, company.view().skirmish, campaign.rules, runs}};
    };
    const Forecast forecast = app::Forecaster(scenario(500), 1).wait().front();
    CHECK(forecast.runs == 500);
    CHECK(forecast == app::Forecaster(scenario(500), 1).wait().front());
    CHECK(forecast != app::Forecaster(scenario(500), 2).wait().front());
    // Left to run, this would take minutes.
    CHECK_FALSE(app::Forecaster(scenario(10'000'000), 1).finished());
}

} // namespace

} // namespace hmr

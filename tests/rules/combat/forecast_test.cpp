#include "app/forecaster.h"
#include "core/lookup.h"
#include "rules/combat/even_fight.h"
#include "rules/combat/muster.h"
#include "support/arena.h"
#include "support/catch.h"

#include <cstdint>
#include <vector>

namespace hmr {

namespace {

app::Scenario scenarioOf(const Arena& arena, int runs) {
    return {arena.campaign().roster, engagementOf(arena.view(), arena.toDos()), arena.campaign().rules, runs};
}

Forecast playedOut(const app::Scenario& scenario, std::uint64_t seed = 1) {
    return app::Forecaster({scenario}, seed).wait().front();
}

/// Two unarmed mobs of one man stand toe to toe, and any set drops either.
Forecast brawlOf(int ourDice, int theirDice, int runs) {
    Arena arena({});
    arena.run([=](const CombatDraft& draft) {
        for (const Camp camp : {Camp::Ours, Camp::Theirs}) {
            draft.fight().fighters.push_back(
                {.id = FighterId::random(),
                 .camp = camp,
                 .mob = Mob{.name = "Brawler", .men = 1, .threat = 1},
                 .edge = {.modifier = (camp == Camp::Ours ? ourDice : theirDice) - 1}});
        }
    });
    return playedOut(scenarioOf(arena, runs));
}

struct ThreePrivates : Arena {
    explicit ThreePrivates(int enemies)
        : Arena({soldier("private", "Ann"), soldier("private", "Ben"), soldier("private", "Cy")}, 3) {
        run([enemies](const CombatDraft& draft) {
            addSoldiers(draft, byId(rules().templates, TemplateId{"private"}), enemies);
        });
    }
};

TEST_CASE("A man who is dead at the start is no survivor in a forecast's share of the killed") {
    const Character living = soldier("private", "Pike");
    Character corpse = living;
    corpse.condition.ruledDead = true;
    Forecast batch{.runs = 1, .fates = {{}, {}}};
    batch.fates[0].count(living, corpse, rules());
    batch.fates[1].count(corpse, corpse, rules());
    Forecast whole;
    whole.add(batch);
    CHECK(whole.killed() == 1);
}

TEST_CASE("A fight's forecast finds the exact chance of a brawl") {
    // 3d has a pair 27% of the time and a triple 1%, and 2d has a pair 10%. The faster set wins, and two
    // equal pairs drop both men, which is no victory.
    const double winsTheRound = 0.28 * 0.9 + 0.01 * 0.1 + 0.27 * 0.1 * 0.45;
    const double goesOn = 0.72 * 0.9;
    const Forecast found = brawlOf(3, 2, 20'000);
    CHECK(found.share(found.wins) == Approx(winsTheRound / (1 - goesOn)).margin(0.009));
    CHECK(found.stalemates == 0);
}

TEST_CASE("A fight's forecast counts one that cannot end as neither won nor lost") {
    CHECK(brawlOf(1, 1, 20).stalemates == 20);
}

TEST_CASE("A fight's forecast takes up the sets that are already rolled") {
    Arena arena({soldier("private", "Dobbs"), soldier("private", "Jean")});
    arena.attack(0, 1, "musket");
    arena.attack(1, 0, "musket");
    arena.type(0, {"21"});
    arena.type(1, {"40"});
    const Forecast found = playedOut(scenarioOf(arena, 50));
    CHECK(found.losses() == 50);
    CHECK(found.killed() == 1);
}

TEST_CASE("A fight's forecast is never better for more enemies, and finds that equals are even") {
    const ThreePrivates arena(2);
    const app::Scenario scenario = scenarioOf(arena, 400);
    Forecast fewer = playedOut(app::againstEnemies(scenario, 1));
    for (const int enemies : {2, 3, 5}) {
        const Forecast more = playedOut(app::againstEnemies(scenario, enemies));
        CHECK(more.wins < fewer.wins);
        CHECK(more.deaths() > fewer.deaths());
        fewer = more;
    }
    EvenFight even;
    even.record(2, playedOut(scenario));
    while (const auto enemies = even.next()) {
        even.record(*enemies, playedOut(app::againstEnemies(scenario, *enemies)));
    }
    CHECK(even.text() == "About 3 of these enemies make an even fight.");

    EvenFight steep;
    steep.record(1, {.runs = 100, .wins = 85});
    steep.record(2, {.runs = 100, .wins = 21});
    CHECK(steep.text() == "The party would probably beat 1 of these enemies, and lose to 2.");
}

TEST_CASE("A fight's forecast counts the ground, and hidden enemies") {
    ThreePrivates arena(3);
    const Forecast open = playedOut(scenarioOf(arena, 400));
    arena.run([](const CombatDraft& draft) { draft.fight().fighters.back().hidden = true; });
    CHECK(playedOut(scenarioOf(arena, 400)) == open);
    arena.run([](const CombatDraft& draft) {
        draft.fight().ground = Ground{.features = {{.kind = {"wall"}, .points = {{1, -30}, {1, 30}}}}};
    });
    CHECK(playedOut(scenarioOf(arena, 400)).wins > open.wins + 40);
}

TEST_CASE("A fight's forecast depends on its seed, and not on the threads") {
    const app::Scenario scenario = scenarioOf(ThreePrivates(3), 100);
    const Forecast found = playedOut(scenario);
    CHECK(found.runs == 100);
    CHECK(found == app::Forecaster({scenario}, 1, 99).wait().front());
    CHECK(found != playedOut(scenario, 2));
}

TEST_CASE("A fight's forecast resizes the enemy in proportion") {
    ThreePrivates arena(1);
    arena.run(
        [](const CombatDraft& draft) { addMob(draft, byId(rules().templates, TemplateId{"voltigeur"}), 5); });
    const auto fightersAt = [&](int enemies) {
        return std::get<Engagement>(app::againstEnemies(scenarioOf(arena, 1), enemies).game).fight.fighters;
    };
    const std::vector<Fighter> doubled = fightersAt(12);
    REQUIRE(doubled.size() == 6);
    CHECK(doubled[4].mob->men == 10);
    CHECK(doubled[5].position == doubled[3].position);
    const std::vector<Fighter> fewest = fightersAt(2);
    REQUIRE(fewest.size() == 4);
    CHECK(fewest[3].mob->men == 2);
}

TEST_CASE("A fight's forecast says so when no number of enemies is even") {
    const auto searched = [](int wins) {
        EvenFight even;
        for (std::optional enemies = 4; enemies; enemies = even.next()) {
            even.record(*enemies, {.runs = 10, .wins = wins});
        }
        return even.text();
    };
    CHECK(searched(10) == "The party would beat even 60 of these enemies.");
    CHECK(searched(0) == "Even one of these enemies is too many.");
}

} // namespace

} // namespace hmr

#include "core/lookup.h"
#include "rules/character/wounds.h"
#include "rules/combat/marching.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/survey.h"
#include "rules/commands/ground.h"
#include "rules/dice/odds.h"
#include "storage/tables/amend.h"
#include "support/catch.h"
#include "support/meadow.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace hmr {

namespace {

TEST_CASE("Ground: a charge that will arrive is in reach, and leaves behind any cover set by hand") {
    Meadow field("infantry_saber", "infantry_saber");
    field.make({{Game::Fight, field.id(0)}, "fight.cover", LocationId{"torso"}});
    field.order(0, "fight.charge");
    CHECK(rangeOf(field.view(), field.fighter(0))->band == RangeBand::Out);
    field.put(0, {40, 0});
    CHECK(rangeOf(field.view(), field.fighter(0))->band == RangeBand::Reach);
    CHECK(field.cover(1, 0) == "his cover hides the torso");
    field.run([&](const CombatDraft& draft) { marchTo(draft, draft.fighter(field.id(0)), {49, 0}); });
    CHECK(field.cover(1, 0).empty());
}

TEST_CASE("Ground: a man moves at his pace, more on a horse, and less on a bad leg or over a stream") {
    Meadow field;
    int expected = 15;
    SECTION("on foot") {}
    SECTION("mounted") {
        field.make({{Game::Fight, field.id(0)}, "fight.flag", FighterFlag::Mounted});
        expected = 30;
    }
    SECTION("lame") {
        field.play(markWound(field.id(0), {"left_leg"}, {0, 5}));
        expected = 9;
    }
    SECTION("wading") {
        field.draw("stream", {{2, -5}, {2, 5}});
        expected = 5;
    }
    SECTION("by the GM's own figure") {
        HouseRules house;
        house.tables["movement"]["figures"] = {R"({"afoot": 20})"};
        field.play(
            {"amend", [&](Campaign& campaign, Context&) { campaign.rules = *storage::rulesFrom(house); }});
        expected = 20;
    }
    field.order(0, "fight.move");
    field.finishRound();
    CHECK(field.at(0) == Point{expected, 0});
}

TEST_CASE("Ground: a man who is sent to a point gets there, and then sees to his gun") {
    Meadow field;
    field.make({{Game::Fight, field.id(0)}, "fight.move_to"}, {}, {0, 20});
    field.finishRound();
    CHECK(field.at(0) == Point{0, 15});
    field.finishRound();
    CHECK(field.at(0) == Point{0, 20});
    CHECK(field.fighter(0).actions.at(0).arm == field.arm(0, "musket"));
}

TEST_CASE("Ground: a man who fires and moves needs a second set to move") {
    const bool twoSets = GENERATE(false, true);
    Meadow field;
    field.attack(0, 1, "musket");
    field.makeFirst({Game::Fight, field.id(0)}, "fight.also", {}, Action::Kind::Move);
    field.draw("wall", {{49, -5}, {49, 5}});
    field.type(0, {twoSets ? "28 21" : "28"});
    field.finishRound();
    CHECK(field.at(0).x == (twoSets ? 15 : 0));
}

TEST_CASE("Ground: melee needs reach, and a skipped set closes no distance") {
    Meadow field("dirk");
    field.order(0, "fight.melee");
    for (const int east : {15, 30, 45}) {
        CHECK(rollNeed(field.view(), field.fighter(0)) == RollNeed::None);
        field.next();
        CHECK(field.at(0).x == east);
    }
    field.type(0, {"27"});
    const bool skipped = GENERATE(false, true);
    if (skipped) {
        field.make({Game::Fight, "fight.skip_set"});
    }
    field.finishRound();
    CHECK(field.at(0).x == (skipped ? 45 : 49));
    CHECK(field[1].wounds.empty() == skipped);
}

TEST_CASE("Ground: a charge strikes from a full move away, and its second set adds to the blow") {
    const auto [typed, expected] = GENERATE(std::pair("47", Wound{0, 4}), std::pair("47 21", Wound{1, 4}),
                                            std::pair("47 31", Wound{2, 5}));
    Meadow field("dirk");
    field.put(1, {30, 0});
    field.order(0, "fight.charge");
    field.next();
    REQUIRE(field.at(0).x == 15);
    CHECK_SAYS(promptOf(field.view(), field.fighter(0)).what, "Charge › Jean, and Run");
    CHECK(poolOf(field.view(), field.fighter(0)).terms.terms.back().value == -1);
    field.type(0, {typed});
    field.next();
    CHECK(field.at(0).x == 29);
    CHECK(woundAt(field[1], {"torso"}) == expected);
    CHECK(std::ranges::count(field.moves({Game::Fight, field.id(0)}), "fight.charge",
                             [](const Move& move) { return move.id.name; }) == 0);
}

TEST_CASE("Ground: a man takes cover behind a wall that he can reach, and otherwise lies flat") {
    Meadow field;
    field.order(0, "fight.take_cover");
    field.finishRound();
    CHECK(field.at(0) == Point{});
    CHECK(field.cover(1, 0) == "lying flat hides the legs");
    field.draw("wall", {{5, 6}, {5, 16}});
    field.finishRound();
    CHECK(field.cover(1, 0) ==
          "the wall hides the legs and torso; keeping down hides the legs, arms and torso");
}

TEST_CASE("Ground: a man keeps down only behind cover that he has reached") {
    Meadow field;
    field.draw("hedge", {{25, -9}, {25, 9}});
    field.order(0, "fight.take_cover");
    field.finishRound();
    CHECK(field.at(0) == Point{});
    CHECK(field.cover(1, 0) == "the hedge hides the legs; lying flat hides the legs");
    field.put(0, {15, 0});
    field.finishRound();
    CHECK(field.at(0).x == 24);
    CHECK_SAYS(field.cover(1, 0), "keeping down");
}

TEST_CASE("Ground: a man flees until he is clear away, or surrenders, and the GM can bring him back") {
    Meadow field;
    SECTION("fleeing") {
        field.order(1, "fight.flee");
        for (int round = 0; round < 4; ++round) {
            CHECK(field.view().standing(field.fighter(1)));
            field.finishRound();
        }
        CHECK(field.at(1) == Point{110, 0});
        CHECK(field.fighter(1).quit == Quit::Fled);
    }
    SECTION("surrendering") {
        field.attack(0, 1, "musket");
        field.order(1, "fight.surrender");
        CHECK(field.fighter(0).actions.empty());
    }
    CHECK(field.view().foesOf(field.fighter(0)).empty());
    field.order(1, "fight.rejoin");
    CHECK(field.view().standing(field.fighter(1)));
}

TEST_CASE("Ground: one order goes to those who can obey it, as one step") {
    Arena arena({armedWith("musket"), armedWith("knife", "Ben"), armedWith("pistol"), armedWith("knife")}, 3);
    const MoveId fire({Game::Fight, "men"}, "fight.all_fire", arena.id(3));
    CHECK_SAYS(arena.refusal(fire, {std::vector{arena.id(1)}}), "Ben has no firearm");
    const std::string before = bytesOf(arena.campaign());
    arena.make(fire, {}, {std::vector{arena.id(0), arena.id(1), arena.id(2)}});
    CHECK(arena.fighter(1).actions.empty());
    CHECK(arena.fighter(2).actions.at(0).arm == arena.arm(2, "pistol"));
    arena.document.undo();
    CHECK(bytesOf(arena.campaign()) == before);
}

TEST_CASE("Ground: under random orders nobody outruns his pace, or strikes beyond his reach") {
    const int seed = GENERATE(range(0, 6));
    INFO("seed " << seed);
    DiceSource dice(seed);
    Arena arena(
        {soldier("private", "Ann"), armedWith("knife"), soldier("dragoon", "Jean"), armedWith("dirk")}, 2);
    arena.make({Game::Fight, "fight.ground", arena.view().rules.grounds.at(seed).id});
    arena.make({{Game::Fight, arena.id(2)}, "fight.flag", FighterFlag::Mounted});
    const std::vector<std::string> orders{"fight.melee", "fight.charge",     "fight.charge", "fight.move",
                                          "fight.melee", "fight.take_cover", "fight.flee"};
    int covered = 0;
    for (int round = 0; round < 12; ++round) {
        for (int who = 0; who < 4; ++who) {
            arena.run([&](const CombatDraft& draft) {
                draft.roster.edit(arena.id(who), [](Character& man) { man.wounds.clear(); });
            });
            std::vector<Move> moves = arena.moves({Game::Fight, arena.id(who)});
            const std::string& name = dice.pick(orders);
            std::erase_if(moves, [&](const Move& move) { return move.id.name != name; });
            if (!moves.empty() && arena.view().standing(arena.fighter(who))) {
                arena.make(dice.pick(moves).id);
            }
        }
        const Shared<Campaign> before = arena.document.snapshot();
        for (int who = 0; who < 4; ++who) {
            if (awaited(arena.view(), arena.fighter(who))) {
                arena.type(who, {dice.below(2) == 0 ? "-" : "27"});
            }
        }
        while (arena.view().fight.round == round + 1) {
            const std::vector<Step> queue = arena.view().fight.queue;
            const bool owed = arena.view().fight.phase == Phase::Roll;
            arena.run([](const CombatDraft& draft) { proceed(draft); });
            if (!owed && !queue.empty() && arena.view().fighter(queue[0].who).turn.succeeded) {
                REQUIRE(arena.view().yardsBetween(arena.view().fighter(queue[0].who), *queue[0].target) <= 2);
            }
        }
        for (int who = 0; who < 4; ++who) {
            const Fighter& was = combatOf(*before)->fighter(arena.id(who));
            const int yards = yardsBetween(was.position, arena.fighter(who).position);
            REQUIRE(yards <= paceOf(*combatOf(*before), was).total());
            covered += yards;
        }
    }
    CHECK(covered > 50);
}

} // namespace

} // namespace hmr

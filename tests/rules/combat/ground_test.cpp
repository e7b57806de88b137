#include "core/lookup.h"
#include "rules/character/wounds.h"
#include "rules/combat/marching.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/survey.h"
#include "rules/commands/ground.h"
#include "rules/dice/odds.h"
#include "storage/tables/amend.h"
#include "support/arena.h"
#include "support/catch.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace hmr {

namespace {

struct Meadow : Arena {
    explicit Meadow(const std::string& mine = "musket", const std::string& his = "musket")
        : Arena({armedWith(mine, "Ann"), armedWith(his, "Jean")}) {}

    Point at(int who) const { return fighter(who).position; }

    void put(int who, Point point) {
        make({{Game::Fight, "men"}, "fight.place"}, {}, {std::vector{id(who)}, std::vector{point}});
    }

    void order(int who, const char* name) { makeFirst({Game::Fight, id(who)}, name); }

    void draw(const std::string& kind, const std::vector<Point>& points) {
        play(drawFeature({kind}, points));
    }

    std::string cover(int attacker, int target) const {
        return describe(view(), fighter(target), coverBetween(view(), fighter(attacker), fighter(target)));
    }

    const Ground& ground() const { return *view().fight.ground; }
};

TEST_CASE("Ground: range is the distance between two points, and has a band") {
    Meadow field;
    field.put(1, {30, 40});
    CHECK(rangeOf(field.view(), field.fighter(0))->yards == 50);
    const CombatRules& combat = field.view().rules;
    const WeaponInfo& musket = byId(rules().weapons, WeaponId{"musket"});
    CHECK(bandOf(musket, musket.yards->close, combat) == RangeBand::Close);
    CHECK(bandOf(musket, musket.yards->close + 1, combat) == RangeBand::Normal);
    CHECK(bandOf(musket, musket.yards->most, combat) == RangeBand::Long);
    CHECK(bandOf(musket, musket.yards->most + 1, combat) == RangeBand::Out);
    CHECK(bandOf(byId(rules().weapons, WeaponId{"knife"}), 2, combat) == RangeBand::Reach);
}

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

TEST_CASE("Ground: soldiers who join the party stand with it, and take on the enemy") {
    Meadow field;
    field.make({{Game::Fight, "newcomers"}, "fight.add_allies", TemplateId{"private"}, 2});
    for (const Fighter& ally : std::span(field.view().fight.fighters).last(2)) {
        CHECK(ally.camp == Camp::Ours);
        CHECK(ally.position == field.at(0));
        CHECK(ally.actions.at(0).target == field.id(1));
    }
}

TEST_CASE("Ground: a wall covers the man behind it, does not hinder him, and can be overruled") {
    Meadow field;
    field.draw("wall", {{49, -5}, {49, 5}});
    CHECK(field.cover(0, 1) == "the wall hides the legs and torso");
    CHECK(field.cover(1, 0).empty());
    field.makeFirst({Game::Fight, field.id(0)}, "fight.fire");
    CHECK(contains(promptOf(field.view(), field.fighter(0)).risks, "The wall hides the legs and torso."));
    field.type(0, {"37 23"});
    CHECK(field.view().fight.queue.front().set == Set{2, 3});
    field.type(0, {"27"});
    field.next();
    CHECK(field[1].wounds.empty());
    CHECK_SAYS(field.log(), "Jean: the wall hides the legs and torso");

    field.document.undo();
    SECTION("for the man") {
        field.make({{Game::Fight, field.id(1)}, "fight.flag", FighterFlag::Exposed});
    }
    SECTION("for the wall") {
        field.play(setFeatureCover(0, std::vector<LocationId>{{"left_leg"}}));
    }
    SECTION("or by going round it") {
        field.put(0, {52, 40});
    }
    field.next();
    CHECK(woundAt(field[1], {"torso"}).killing > 0);
}

TEST_CASE("Ground: a house shelters a man in it, and hides all of a man beyond it") {
    Meadow field;
    field.draw("house", {{45, -5}, {55, 5}});
    CHECK(field.cover(0, 1) == "the house hides the legs, left arm and torso");
    CHECK(field.cover(1, 0).empty());
    field.put(1, {60, 0});
    CHECK(field.cover(1, 0) == "the house hides all of him");
    CHECK(chanceToHit(field.view(), field.fighter(0), field.arm(0, "musket"), field.fighter(1)) == 0);
}

TEST_CASE("Ground: the chance to hit is the chance of a set that cover does not stop") {
    Meadow field;
    const auto odds = [&] {
        return chanceToHit(field.view(), field.fighter(0), field.arm(0, "musket"), field.fighter(1));
    };
    field.attack(0, 1, "musket");
    const Pool pool = poolOf(field.view(), field.fighter(0));
    CHECK(std::abs(odds() - chance(pool, 1)) < 1e-9);
    field.draw("hedge", {{25, -5}, {25, 5}});
    CHECK(std::abs(odds() - chance(pool, 3)) < 1e-9);
    field.put(1, {5000, 0});
    CHECK(odds() == 0);
}

TEST_CASE("Ground: a wall covers a mob") {
    Arena arena({armedWith("musket")});
    arena.run(
        [](const CombatDraft& draft) { addMob(draft, byId(rules().templates, TemplateId{"voltigeur"}), 6); });
    arena.make({Game::Fight, "fight.entrench", "wall", 80});
    arena.make({{Game::Fight, arena.id(1)}, "fight.wait"});
    CHECK(arena.fighter(1).position == Point{80, 0});
    arena.type(0, {"38"});
    arena.finishRound();
    CHECK(arena.fighter(1).mob->men == 6);
    CHECK_SAYS(arena.log(), "the wall hides");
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

TEST_CASE("Ground: on a ready ground, neither side starts too far behind its own cover to fire over it") {
    Meadow field;
    for (const auto& ready : field.view().rules.grounds) {
        INFO(ready.name);
        field.make({Game::Fight, "fight.ground", ready.id});
        CHECK(featuresBetween(field.view(), field.at(0), field.fighter(1), {12, 0}).empty());
        CHECK(featuresBetween(field.view(), field.at(1), field.fighter(0), {38, 0}).empty());
    }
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

TEST_CASE("Ground: the players see neither men nor features under fog, nor what those men do") {
    Arena arena({armedWith("musket")});
    arena.run([](const CombatDraft& draft) {
        addSoldiers(draft, byId(rules().templates, TemplateId{"dragoon"}), 1);
    });
    arena.play(drawFeature({"wall"}, {{10, 0}, {40, 0}}));
    arena.play(drawFeature({"house"}, {{15, 0}, {60, 30}}));
    arena.play(drawFeature({"wood"}, {{70, 0}, {90, 30}}));
    arena.play(paintFog({{15, 0}}, 8, true));
    arena.make({{Game::Fight, arena.id(0)}, "fight.wait"});
    arena.makeFirst({Game::Fight, arena.id(1)}, "fight.surrender");
    arena.next();
    const auto seen = [&] { return viewFor(arena.campaign(), Viewer::table()); };
    const Fight fight = seen().combat->fights.at(0);
    REQUIRE(fight.fighters.size() == 1);
    CHECK(seen().log.size() == 0);
    REQUIRE(fight.ground->features.size() == 2);
    CHECK(fight.ground->features[0].points == std::vector<Point>{{10, 0}, {23, 0}});
    CHECK(std::ranges::none_of(fight.ground->features[1].points,
                               [&](Point point) { return fight.ground->fog.covers(point); }));
    arena.play(paintFog({{50, 0}}, 3, true));
    CHECK(seen().combat->fights.at(0).fighters.size() == 2);
}

TEST_CASE("Ground: a picture keeps its fractional scale, and goes when its fight ends") {
    Meadow field;
    field.play(setBackdrop(Backdrop{{std::string(64, 'a')}, -0.25, 3.5, 1.0 / 42}, std::string("picture")));
    field.put(1, {7, -9});
    const auto reread = storage::readCampaign(bytesOf(field.campaign()));
    REQUIRE(reread);
    CHECK(reread->campaign.combat == field.campaign().combat);
    CHECK(reread->campaign.pictures.size() == 1);
    field.make({Game::Fight, "fight.end"});
    CHECK(field.campaign().pictures.empty());
}

TEST_CASE("Ground: a locked view cannot be moved") {
    Meadow field;
    field.play(lockOutlook(true, Outlook{{60, 20}, {0, -20}}));
    CHECK_SAYS(field.refusal(setOutlook(std::nullopt)), "locked");
    CHECK(field.ground().outlook == Outlook{{0, -20}, {60, 20}});
}

TEST_CASE("Ground: on each ready ground the two sides begin in sight, and the enemy has cover") {
    Meadow field;
    REQUIRE(field.view().rules.grounds.size() == 6);
    for (const ReadyGround& ready : std::vector(field.view().rules.grounds)) {
        INFO(ready.name);
        field.make({Game::Fight, "fight.ground", ready.id});
        CHECK(storage::readCampaign(bytesOf(field.campaign())));
        CHECK_FALSE(field.cover(0, 1).empty());
        for (const int who : {0, 1}) {
            CHECK(chanceToHit(field.view(), field.fighter(who), field.arm(who, "musket"),
                              field.fighter(1 - who)) > 0);
        }
    }
}

TEST_CASE("Ground: random strokes of fog cover just what the last stroke over each point said") {
    DiceSource dice(17);
    Fog fog{.on = true};
    std::set<Point> clear;
    for (int stroke = 0; stroke < 60; ++stroke) {
        const Point centre{dice.below(31) - 15, dice.below(31) - 15};
        const int radius = dice.below(8);
        const bool clearing = dice.below(2) == 0;
        paint(fog, {centre}, radius, clearing);
        int wrong = 0;
        for (int index = 0; index < 50 * 50; ++index) {
            const Point point{index % 50 - 25, index / 50 - 25};
            if (yardsBetween(centre, point) <= radius && clearing) {
                clear.insert(point);
            } else if (yardsBetween(centre, point) <= radius) {
                clear.erase(point);
            }
            wrong += fog.covers(point) == clear.contains(point) ? 1 : 0;
        }
        REQUIRE(wrong == 0);
    }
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

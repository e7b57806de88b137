#include "core/lookup.h"
#include "rules/character/wounds.h"
#include "rules/combat/marching.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/survey.h"
#include "rules/commands/ground.h"
#include "rules/dice/odds.h"
#include "storage/campaign/campaign_file.h"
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

TEST_CASE("Ground: on a ready ground, neither side starts too far behind its own cover to fire over it") {
    Meadow field;
    for (const auto& ready : field.view().rules.grounds) {
        INFO(ready.name);
        field.make({Game::Fight, "fight.ground", ready.id});
        CHECK(featuresBetween(field.view(), field.at(0), field.fighter(1), {12, 0}).empty());
        CHECK(featuresBetween(field.view(), field.at(1), field.fighter(0), {38, 0}).empty());
    }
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
    REQUIRE(seen().log.size() == 1);
    CHECK(seen().log.at(0)->kind.text() == "combat.round");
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

TEST_CASE("Ground: in a ready adventure, the party starts near enough to its own cover to fire over it") {
    for (const storage::Loaded& ready : storage::readyAdventures()) {
        for (const Fight& fight : ready.campaign.combat->fights) {
            INFO(fight.name);
            Meadow field;
            field.run([&](const CombatDraft& draft) { draft.fight().ground = fight.ground; });
            CHECK(featuresBetween(field.view(), field.at(0), field.fighter(1), {12, 0}).empty());
        }
    }
}

TEST_CASE("A man who has run out of foes takes on one who is revealed later") {
    Arena arena({armedWith("knife", "Dobbs"), armedWith("knife", "Jean"), armedWith("knife", "Luc")});
    const auto hideLuc = [&](bool hidden) {
        arena.run([&](const CombatDraft& draft) {
            draft.fighter(arena.id(2)).hidden = hidden;
            draft.fighter(arena.id(2)).actions.clear();
        });
    };
    hideLuc(true);
    arena.declare(0, Action::Kind::Move, 1);
    arena.play(markWound(arena.id(1), {"head"}, {0, 4}));
    arena.finishRound();
    arena.finishRound();
    CHECK(arena.fighter(0).actions.empty());
    hideLuc(false);
    arena.finishRound();
    CHECK(arena.fighter(0).actions.at(0).target == arena.id(2));
}

} // namespace

} // namespace hmr

#include "rules/battle/sequence.h"
#include "support/catch.h"
#include "support/sandpit.h"

#include <vector>

namespace hmr {

namespace {

TEST_CASE("Battles 4 to 6: thirteen steps, the French first, and no charge out of command") {
    Sandpit pit;
    const UnitId french = pit.add("french", Order::Column);
    const UnitId british = pit.add("british", Order::Line);
    pit.next();
    CHECK(pit.view().battle.step == 3);
    CHECK(tasksOf(pit.view()).at(0).unit == british);
    CHECK_SAYS(pit.refusal(pit.of(british, "battle.charge")), "French move, Allies shoot");
    pit.set(french, &Unit::outOfCommand, true);
    CHECK_SAYS(pit.refusal(pit.of(french, "battle.charge")), "out of command");
    CHECK(moraleOf(pit.view(), pit[french]).total() == 5);
    pit.next();
    CHECK(pit.view().battle.step == 8);
    pit.next();
    CHECK(pit.view().battle.turn == 2);
    CHECK(pit.view().battle.step == 3);
}

TEST_CASE("Going back a step does not give a unit its volley again, though the next turn does") {
    Sandpit pit;
    pit.add("french", Order::Column);
    const UnitId british = pit.add("british", Order::Line);
    pit.at(3);
    pit.make(pit.of(british, "battle.volley"), {"1"});
    pit.at(4);
    pit.at(3);
    CHECK_SAYS(pit.refusal(pit.of(british, "battle.volley")), "has had its fire");
    pit.at(13);
    pit.next();
    CHECK(tasksOf(pit.view()).at(0).unit == british);
}

TEST_CASE("Going to a later step does not skip a test, and going back does not fight a melee again") {
    Sandpit pit;
    const UnitId french = pit.add("french", Order::Column);
    pit.add("british", Order::Line);
    pit.at(3);
    pit.make(pit.of(french, "battle.charge"), {"2", "4"});
    CHECK(pit.refusal(pit.whole("battle.go_to_step", 8)) == "Still due: Battalion 1 tests to close.");
    for (const Typed& typed : {Typed{"6"}, Typed{"6"}, Typed{"1", "1"}}) {
        pit.next();
        pit.due(typed);
    }
    pit.at(5);
    pit.at(6);
    CHECK(pit.firstDue().id.name == "battle.next_step");
    CHECK_SAYS(pit.log(), "go to step 5");
    pit.at(11);
    CHECK(pit.firstDue().label == "Battalion 1 against Battalion 2");
}

TEST_CASE("A unit that has charged does no more in its move, and cavalry change formation only in theirs") {
    Sandpit pit;
    const UnitId foot = pit.add("french", Order::Column);
    const UnitId stray = pit.add("french", Order::Column);
    pit.add("british", Order::Line);
    const UnitId horse = pit.add("british", Order::Column, UnitKind::LightCavalry);
    pit.at(3);
    pit.make(pit.of(foot, "battle.charge"), {"2", "8"});
    for (const MoveId& again : {pit.of(foot, "battle.charge"), pit.of(foot, "battle.form", Order::Square),
                                pit.daring(Heroic::Kind::ChargeCavalry)}) {
        CHECK(pit.refusal(again) == "Battalion 1 has declared a charge.");
    }
    CHECK(pit.refusal(pit.of(foot, "battle.move"), {8}) == "Battalion 1 has declared a charge.");
    CHECK_SAYS(pit.refusal(pit.of(horse, "battle.form", Order::Line)), "French move, Allies shoot");

    pit.make(pit.of(foot, "battle.disengage"));
    pit.make(pit.of(stray, "battle.mark", "out of command"));
    CHECK_SAYS(
        pit.refusal(
            {{Game::Battles, pit.id, "heroics"}, "battle.heroic", Heroic::Kind::ChargeCavalry, stray, horse}),
        "out of command");
    pit.make(pit.of(stray, "battle.mark", "out of command"));
    CHECK_SAYS(pit.log(), "no longer out of command");
    pit.at(8);
    pit.make(pit.of(horse, "battle.form", Order::Line));
    pit.set(horse, &Unit::away, true);
    CHECK_SAYS(pit.refusal(pit.of(horse, "battle.move"), {8}), "has not recalled");
}

TEST_CASE("A step cannot end in the middle of a charge, though the GM may still correct a unit") {
    Sandpit pit;
    const UnitId french = pit.add("french", Order::Column);
    pit.add("british", Order::Line);
    pit.at(3);
    app::Play play(pit.document);
    const Viewer gm = Viewer::gm();
    REQUIRE(play.start(gm, pit.of(french, "battle.charge")));
    REQUIRE(play.answer(gm, answerKeyOf(play.promptsFor(gm).at(0)), "2"));
    const Status ended = play.start(gm, pit.whole("battle.next_step"));
    REQUIRE_FALSE(ended);
    CHECK_SAYS(ended.error().text(), "first, or give it up");
    CHECK(pit.view().battle.step == 3);
    CHECK(play.start(gm, pit.of(french, "battle.hits"), {2}));
    CHECK(play.pending(gm) != nullptr);
}

} // namespace

} // namespace hmr

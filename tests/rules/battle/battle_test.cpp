#include "core/text.h"
#include "rules/battle/cards.h"
#include "rules/battle/fire.h"
#include "rules/battle/heroics.h"
#include "rules/battle/manoeuvre.h"
#include "rules/battle/melee.h"
#include "rules/battle/morale.h"
#include "rules/battle/sequence.h"
#include "rules/commands/battles.h"
#include "storage/campaign/campaign_file.h"
#include "support/catch.h"
#include "support/sandpit.h"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

namespace {

TEST_CASE("Battles 1 and 3: a card gives the scale, the command range, the special rules and the set-up") {
    Sandpit pit;
    const UnitId foot = pit.add("french", Order::Line);
    CHECK(scaleOf(pit[foot], pit.view().rules.figures) == "600 men, 180 mm in one rank");
    CHECK_SAYS(scaleOf(pit[pit.add("french", Order::Line, UnitKind::Dragoons)], pit.view().rules.figures),
               "160 mm");
    pit.order([](const BattleDraft& draft) { draft.battle.brigades[0].arrives = 2; });
    const auto card = brigadeCards(pit.view()).at(0).bands.at(0).at(0).blocks;
    CHECK_SAYS(plainText(std::get<Report::Paragraph>(card.at(1)).spans),
               "Command range 12″. Arrives on turn 2.");
    CHECK(std::get<Report::Table>(card.at(2)).rows.at(0).back().boxes == 12);
    CHECK_SAYS(pit.refusal(pit.of(foot, "battle.charge")), "cannot be done");
    pit.at(13);
    pit.next();
    CHECK(remindersOf(pit.view()) == std::vector<std::string>{"French brigade arrives."});
}

TEST_CASE("Battles 7, 8 and 12: hits lower a unit's fire, and take it off when they equal its figures") {
    Sandpit pit;
    const UnitId line = pit.add("british", Order::Line);
    const auto dice = [&](UnitId unit) { return volleyDice(pit[unit], pit.view().rules).total(); };
    CHECK(dice(line) == 6);
    CHECK(dice(pit.add("russian", Order::Line)) == 6);
    CHECK(dice(pit.add("french", Order::Column)) == 3);
    CHECK(dice(pit.add("french", Order::Square)) == 1);
    pit.make(pit.of(line, "battle.hits"), {}, {5});
    CHECK(dice(line) == 3);
    pit.make(pit.of(line, "battle.hits"), {}, {11});
    CHECK(pit.view().onTable(pit[line]));
    pit.make(pit.of(line, "battle.hits"), {}, {12});
    CHECK_FALSE(pit.view().onTable(pit[line]));
    CHECK_SAYS(pit.log(), "The Allies have lost 50% of their units");
}

TEST_CASE("Battles 9 to 11 and 27: formations, their moves, and who may take them") {
    Sandpit pit;
    const auto move = [&](UnitId unit) { return moveOf(pit.view(), pit[unit]).total(); };
    const std::array french{pit.add("french", Order::Line), pit.add("french", Order::Column),
                            pit.add("french", Order::Square)};
    CHECK((std::array{move(french[0]), move(french[1]), move(french[2])}) == (std::array{4, 8, 4}));
    CHECK(move(pit.add("british", Order::Square)) == 0);
    CHECK(pit.view().orderName(pit[pit.add("austrian", Order::Square)], Order::Square) == "Masse");
    const UnitId landwehr = pit.add("prussian", Order::Column);
    pit.set(landwehr, &Unit::maySkirmish, true);
    pit.set(landwehr, &Unit::lesser, true);
    CHECK_SAYS(pit.refusal(pit.of(landwehr, "battle.form", Order::Skirmish)), "too little trained");
    CHECK_THROWS_AS(pit.make(pit.of(french[0], "battle.mixte"), {"2", "2", "1"}), Refusal);
    for (const UnitId unit : french) {
        pit.set(unit, &Unit::mayMix, true);
    }
    pit.make(pit.of(french[0], "battle.mixte"), {"2", "2"});
    CHECK(pit[french[2]].order == Order::Column);
    pit.at(3);
    CHECK_SAYS(pit.refusal(pit.of(french[1], "battle.move"), {5}), "can move 4″");
    pit.make(pit.of(french[1], "battle.move"), {}, {2});
    CHECK(pit[french[0]].moved == 2);
    pit.make(pit.of(french[1], "battle.form", Order::Line));
    CHECK(move(french[1]) == 2);
    CHECK_FALSE(pit[french[0]].mixte);
}

TEST_CASE("Battles 13 to 15: cavalry ride through a line, a square and a column, and recall") {
    Sandpit pit;
    const UnitId horse = pit.add("french", Order::Line, UnitKind::LightCavalry);
    const std::array foot{pit.add("british", Order::Line), pit.add("british", Order::Square),
                          pit.add("british", Order::Column)};
    pit.at(3);
    CHECK_SAYS(pit.refusal(pit.of(horse, "battle.volley")), "cannot be done");
    pit.make(pit.of(horse, "battle.charge"), {"2", "6", "2", "12", "2", "20"});
    CHECK_THROWS_WITH(pit.make(pit.of(foot[2], "battle.volley"), {"2", "1"}),
                      "Only a line may fire at charging cavalry, and only as a Heroic Event.");
    pit.next();
    CHECK_SAYS(pit.refusal(pit.whole("battle.next_step")), "tests to close");
    pit.due({"4"});
    pit.next();
    for (int unit = 0; unit < 3; ++unit) {
        pit.due();
    }
    CHECK((std::array{pit[foot[0]].hits, pit[foot[1]].hits, pit[foot[2]].hits}) == (std::array{12, 0, 12}));
    pit.next();
    pit.next();
    CHECK(pit.view().battle.step == 13);
    pit.due();
    CHECK_FALSE(pit[horse].away);
}

TEST_CASE("Battles 16, 24 and 25: cavalry against cavalry, the British and French dragoons") {
    Sandpit pit;
    const UnitId french = pit.add("french", Order::Line, UnitKind::LightCavalry);
    const UnitId british = pit.add("british", Order::Line, UnitKind::LightCavalry);
    const auto needs = [&](UnitId unit) { return meleeNeeds(pit.view(), pit[unit], pit[french]).total(); };
    pit.at(8);
    pit.make(pit.of(british, "battle.charge"), {"2", "10"});
    CHECK(needs(british) == needs(french));
    for (const Typed& typed : {Typed{"4"}, Typed{"4"}, Typed{"1", "1"}}) {
        pit.next();
        pit.due(typed);
    }
    CHECK(pit[british].tests == std::vector{Trial::Beaten});
    pit.next();
    pit.due({"6"});
    pit.next();
    pit.due({"3", "7"});
    CHECK(pit[british].away);
    CHECK_SAYS(pit.log(), "rides on 7″");
    CHECK(needs(pit.add("british", Order::Line)) == 3);
    CHECK(needs(pit.add("french", Order::Line, UnitKind::Dragoons)) == 5);
}

TEST_CASE("Battles 18 to 21: guns fire by band, spill on near units, and must be unlimbered") {
    Sandpit pit;
    const UnitId foot = pit.add("french", Order::Limbered, UnitKind::FootBattery);
    const UnitId horse = pit.add("french", Order::Limbered, UnitKind::HorseBattery);
    const UnitId line = pit.add("british", Order::Line);
    const UnitId near = pit.add("british", Order::Line);
    CHECK(gunDice(pit[pit.add("french", Order::Unlimbered, UnitKind::HeavyBattery)], pit.view().rules)
              .total() == 4);
    CHECK_SAYS(pit.refusal(pit.of(foot, "battle.guns")), "only horse artillery");
    CHECK_THROWS_AS(pit.make(pit.of(horse, "battle.guns"), {"14"}), Refusal);
    pit.make(pit.of(horse, "battle.guns"), {"12", "3 4 6"});
    pit.revise("A stray shot at Battalion 2", {"/5"});
    CHECK(pit[line].hits == 2);
    CHECK(pit[near].hits == 1);
    CHECK(pit[horse].order == Order::Unlimbered);
    CHECK_SAYS(pit.refusal(pit.of(horse, "battle.guns")), "has had its fire");
    pit.next();
    pit.due({"3"});
    CHECK_SAYS(pit.log(), "falls back 4″");
}

TEST_CASE("Battles 23, 25 and 26: columns drop into line, and Russians are steady conscripts") {
    Sandpit pit;
    const UnitId french = pit.add("french", Order::Column);
    const UnitId austrian = pit.add("austrian", Order::Column);
    pit.at(3);
    pit.make(pit.of(french, "battle.charge"), {"2", "8"});
    pit.next();
    pit.due({"3"});
    CHECK(pit[french].order == Order::Line);
    CHECK(pit.view().battle.clashes.empty());
    pit.next();
    CHECK_SAYS(pit.refusal(pit.whole("battle.next_step")), "may form line unbidden");
    const MoveId unbidden =
        pit.whole("battle.task", BattleTask::Kind::Unbidden, austrian, std::optional<UnitId>());
    pit.make(unbidden, {"2", "3"});
    CHECK(pit[austrian].order == Order::Column);
    pit.document.undo();
    pit.make(unbidden, {"2", "2"});
    CHECK(pit[austrian].order == Order::Line);
    const UnitId russian = pit.add("russian", Order::Column);
    CHECK(pit[russian].mettle == Mettle::Conscript);
    CHECK(moraleOf(pit.view(), pit[russian]).total() == 4);
    CHECK(meleeDice(pit.view(), pit[russian]).total() == 6);
}

TEST_CASE("Battles 28 to 30: a side has one Heroic Event, to break a square or to stand in line") {
    Sandpit pit;
    const UnitId horse = pit.add("french", Order::Line, UnitKind::HeavyCavalry);
    const UnitId square = pit.add("british", Order::Square);
    const UnitId line = pit.add("british", Order::Line);
    pit.at(3);
    pit.make(pit.of(horse, "battle.charge"), {"2", "6", "2", "9"});
    pit.next();
    pit.due({"6"});
    pit.dare(Heroic::Kind::BreakSquare, {"3"});
    CHECK(pit[square].hits == 0);
    CHECK_THROWS_AS(pit.dare(Heroic::Kind::BreakSquare, {"1"}), Refusal);
    pit.dare(Heroic::Kind::BreakSquare, {"2", "4", "3"});
    CHECK(isLost(pit[square]));
    pit.dare(Heroic::Kind::LineStands, {"4", "4", "2"});
    CHECK(pit[horse].hits == 2);
    pit.due({"6"});
    pit.at(6);
    pit.due();
    CHECK(pit[line].hits == 0);
}

TEST_CASE(
    "Battles 22, 31, 32 and 34: unsupported guns are lost, unless they run or fire, and may be turned") {
    Sandpit pit;
    const UnitId guns = pit.add("british", Order::Unlimbered, UnitKind::FootBattery);
    pit.set(guns, &Unit::unsupported, true);
    pit.set(guns, &Unit::figures, 8);
    pit.set(guns, &Unit::hits, 2);
    pit.at(3);
    SECTION("from cavalry") {
        const UnitId horse = pit.add("french", Order::Line, UnitKind::Dragoons);
        pit.make(pit.of(horse, "battle.charge"), {"2", "6"});
        CHECK(pit.heroic(Heroic::Kind::Retire).chance == Approx(0.25));
        pit.dare(Heroic::Kind::Retire, {"4", "11"});
        CHECK(pit.view().battle.clashes.empty());
    }
    SECTION("from infantry") {
        const UnitId foot = pit.add("french", Order::Line);
        pit.make(pit.of(foot, "battle.charge"), {"2", "4"});
        pit.dare(Heroic::Kind::Canister, {"4", "1 2 3 4 5 6"});
        CHECK(pit[foot].hits == 2);
        pit.next();
        pit.due({"6"});
        pit.due({"6"});
        pit.next();
        pit.due();
        CHECK(isLost(pit[guns]));
        pit.dare(Heroic::Kind::TurnGuns, {"4"});
        CHECK(pit[foot].servesGuns);
        CHECK(gunDice(pit[foot], pit.view().rules).total() == 2);
        pit.set(foot, &Unit::oldGuard, true);
        CHECK(gunDice(pit[foot], pit.view().rules).total() == 8);
    }
}

TEST_CASE("Battles 17 and 33: infantry charge cavalry only heroically, one time in twelve") {
    Sandpit pit;
    const UnitId foot = pit.add("french", Order::Column);
    pit.add("british", Order::Line, UnitKind::LightCavalry);
    pit.at(3);
    CHECK_THROWS_AS(pit.make(pit.of(foot, "battle.charge"), {"2", "1"}), Refusal);
    CHECK(pit.heroic(Heroic::Kind::ChargeCavalry).chance == Approx(1.0 / 12));
    pit.dare(Heroic::Kind::ChargeCavalry, {"4", "6"});
    pit.next();
    CHECK(tasksOf(pit.view()).at(0).kind == BattleTask::Kind::Close);
}

TEST_CASE("The players' skirmish helps their battalion for a turn, and the result goes in the journal") {
    Sandpit pit;
    const UnitId unit = pit.add("british", Order::Line);
    pit.make(pit.of(unit, "battle.episode"));
    const SkirmishId skirmish = pit.campaign().skirmishes->all.back().id;
    CHECK(pit.firstDue().id.name == "battle.next_step");
    pit.play({"win", [&](Campaign& campaign, Context&) {
                  campaign.skirmishes.edit(
                      [&](Skirmishes& all) { byId(all.all, skirmish).ending = Ending::Victory; });
              }});
    pit.due();
    CHECK(moraleOf(pit.view(), pit[unit]).total() == 3);
    pit.at(13);
    pit.next();
    CHECK(moraleOf(pit.view(), pit[unit]).total() == 4);
    pit.make(pit.whole("battle.end", Host::Allies));
    CHECK_SAYS(pit.campaign().journal->notes.back()->body.text, "A victory for the Allies, after 2 turns");
    CHECK_SAYS(pit.refusal(pit.of(unit, "battle.volley")), "The battle is over.");
}

TEST_CASE("A damaged battle or warband is refused with its place") {
    const std::string good = bytesOf(storage::sampleCampaign());
    const auto with = [&](std::string_view from, std::string_view to) {
        return storage::readCampaign(replaced(good, from, to)).error().text();
    };
    CHECK_SAYS(with("\"step\": 1", "\"step\": 14"), "battles[0].step: expected a whole number from 1 to 13");
    CHECK_SAYS(with("\"power\": \"french\"", "\"power\": \"martian\""), "“martian” is not in the rules");
    CHECK_SAYS(with("\"husaria\"", "\"hussies\""), "warbands.lists[0].heroes[0].squads[1].troop");
}

TEST_CASE("A line that fires as a Heroic Event has had its fire for the step") {
    Sandpit pit;
    const UnitId horse = pit.add("french", Order::Line, UnitKind::HeavyCavalry);
    const UnitId line = pit.add("british", Order::Line);
    pit.at(3);
    pit.make(pit.of(horse, "battle.charge"), {"2", "6"});
    pit.dare(Heroic::Kind::LineStands, {"4", "6", "2"});
    CHECK_SAYS(pit.refusal(pit.of(line, "battle.volley")), "It has had its fire in this step.");
}

TEST_CASE("A unit is never both out of command and with its general") {
    Sandpit pit;
    const UnitId line = pit.add("british", Order::Line);
    const About unit = pit.of(line, "battle.mark").about;
    pit.make({unit, "battle.mark", "out of command"});
    pit.make({unit, "battle.mark", "with its general"});
    CHECK_FALSE(pit[line].outOfCommand);
    pit.make({unit, "battle.mark", "out of command"});
    CHECK_FALSE(pit[line].withGeneral);
}

} // namespace

} // namespace hmr

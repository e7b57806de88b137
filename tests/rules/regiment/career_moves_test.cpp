#include "app/play.h"
#include "rules/character/wounds.h"
#include "rules/commands/calendar.h"
#include "rules/regiment/captivity.h"
#include "support/catch.h"
#include "support/mess.h"

#include <algorithm>
#include <string>
#include <string_view>

namespace hmr {

namespace {

About theSummer() {
    return {Game::Careers, "summer"};
}

About theGaol() {
    return {Game::Careers, "captivity"};
}

MoveId application(CharacterId id) {
    return {{Game::Careers, "regiment", "black_watch"}, "career.apply", id};
}

TEST_CASE("A result that has been announced waits through another edit, and is logged if it is given up") {
    Mess mess;
    const CharacterId id = mess.add("volunteer", "", 5);
    mess.add("ensign", "kings_own");
    app::Play play(mess.document);
    const Viewer gm = Viewer::gm();
    const auto type = [&](std::string_view text) {
        REQUIRE(play.answer(gm, answerKeyOf(play.promptsFor(gm).at(0)), text));
    };
    REQUIRE(play.start(gm, application(id)));
    type("4");
    type("2");
    mess.change(1, [](Service& service) { service.lavish = true; });
    play.follow();
    REQUIRE(play.pending(gm) != nullptr);
    CHECK_SAYS(
        plainText(linesFor(play.pending(gm)->attempt.dialogue.events(), mess.campaign().rules->phrases)),
        "Joined the Black Watch");
    CHECK_FALSE(mess.service().regiment);

    SECTION("finished") {
        type("1");
        CHECK(mess.service().regiment == RegimentId{"black_watch"});
    }
    SECTION("given up") {
        play.cancel(gm);
        CHECK_FALSE(mess.service().regiment);
        CHECK_SAYS(mess.log(), "apply to a regiment");
        CHECK_SAYS(mess.log(), "admission to the Black Watch");
    }
    CHECK(mess.service(1).lavish);
}

TEST_CASE("A player applies for his own man only, and the GM's questions are not his to answer") {
    Mess mess;
    const CharacterId id = mess.add("volunteer", "", 5);
    const CharacterId other = mess.add("volunteer", "", 5);
    app::Play play(mess.document);
    const Viewer player = Viewer::playerOf(id);
    CHECK_FALSE(play.start(player, application(other)));
    REQUIRE(play.start(player, application(id)));
    CHECK(play.promptsFor(player).size() == 1);
    const RegimentInfo& vetted = *std::ranges::find(mess.view().rules.regiments, true, &RegimentInfo::vetted);
    REQUIRE(play.start(player, {{Game::Careers, "regiment", vetted.id}, "career.apply", id}));
    CHECK(play.promptsFor(player).empty());
    CHECK(play.promptsFor(Viewer::gm()).size() == 1);
}

TEST_CASE("A refused man waits a month to apply again, and a course at the academy takes its three weeks") {
    Mess mess;
    const CharacterId id = mess.add("volunteer", "", 5);
    mess.change(0, [](Service& service) { service.abilityQuarters = 4; });
    const MoveId study({Game::Careers, id}, "career.study");
    mess.make(application(id), {"1"});
    mess.make(study);
    CHECK(mess.refusal(application(id)) == "It has refused him already this month.");
    CHECK(mess.refusal(study) == "His last three weeks there are not over.");
    mess.play(passInterval({31 * Moment::day}));
    mess.make(application(id), {"1"});
    mess.make(study);
    CHECK(mess.service().abilityQuarters == 8);
}

TEST_CASE("A summer's results and rolls are made once, and there is one summer in a year") {
    Mess mess;
    const CharacterId id = mess.add("lieutenant", "black_watch");
    const MoveId takeField(theSummer(), "career.take_field");
    const About man(Game::Careers, "campaigner", id);
    mess.make(takeField, {"2", "1"}, {2, 6});
    for (int echelon = 0; echelon < 4; ++echelon) {
        mess.make(mess.moves(theSummer()).at(0).id, {"3"});
    }
    CHECK(mess.refusal({{Game::Careers, "formation", "regiment:black_watch"}, "career.result"}) ==
          "It has its result already.");
    CHECK(mess.refusal({man, "career.assign", id, Office::Line, "army:1"}) == "His battle has been fought.");
    mess.make({theSummer(), "career.fate", id}, {"2", "2", "2", "2"});
    CHECK(mess.refusal({man, "career.leave_home"}) == "He has had his rolls for this campaign.");
    CHECK(mess.moves(theSummer()).at(0).id.name == "career.dispatch");
    mess.make({theSummer(), "career.dispatch"});
    CHECK(mess.refusal(takeField) == "This year’s summer campaign has been fought.");
    mess.play(passInterval({365 * Moment::day}));
    mess.make(takeField, {"2", "1"}, {2, 6});
}

TEST_CASE("A prisoner rolls for a month that has ended before anything is tried, and is not at liberty") {
    Mess mess;
    const CharacterId id = mess.add("captain", "kings_own");
    const CharacterId comrade = mess.add("captain", "kings_own");
    const About prisoner(Game::Careers, "prisoner", id);
    const MoveId rescuing(theGaol(), "career.rescue");
    mess.make({theGaol(), "career.capture", id});
    CHECK_SAYS(mess.refusal({{Game::Careers, id}, "career.study"}), "is a prisoner");
    CHECK_SAYS(mess.refusal(rescuing, {Men{id}, Men{id}, 0}), "Nobody is chosen");
    mess.make(rescuing, {"6", "2"}, {Men{id}, Men{comrade}, 0});
    CHECK_SAYS(mess.refusal(rescuing), "has failed this month");
    mess.play(passInterval({31 * Moment::day}));
    for (const MoveId& bid :
         {MoveId(theGaol(), "career.escape"), rescuing, MoveId(prisoner, "career.treachery"),
          MoveId(prisoner, "career.ransom", comrade)}) {
        CHECK_SAYS(mess.refusal(bid), "has a month of captivity to roll for first");
    }
    mess.make({theGaol(), "career.captive_month"}, {"1"});
    mess.play(editCharacter(comrade, "stun", [](Character& man, const CharacterRules& tables) {
        setWound(man, {"head"}, {.shock = 4}, tables);
    }));
    CHECK_SAYS(mess.refusal(rescuing), "Man1 is unconscious");
    mess.make({theGaol(), "career.escape"}, {"2"}, {Men{id, id}});
    CHECK_FALSE(mess.service().captivity);
}

} // namespace

} // namespace hmr

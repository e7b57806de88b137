#include "rules/battle/units.h"
#include "rules/character/wounds.h"
#include "rules/commands/warbands.h"
#include "rules/war/meetings.h"
#include "rules/war/officers.h"
#include "storage/campaign/campaign_file.h"
#include "support/campaigning.h"

#include <algorithm>

namespace hmr {

namespace {

TEST_CASE("A captured general leads nobody until he is free") {
    Campaigning war;
    const About post(Game::War, "army", war.ours);
    war.make({post, "war.appoint", "", war.officer});
    war.make({post, "war.fate", "", OfficersFate::Captured});
    CHECK_SAYS(war.refusal({{Game::War, "army", war.theirs}, "war.appoint", "", war.officer}),
               "is a prisoner");
    war.play({"meet", [&](Campaign& campaign, Context& context) {
                  meetInBattle(campaign, context, war.area("Talavera").id, war.portugal);
              }});
    CHECK(std::ranges::none_of(war.battle().brigades,
                               [](const BattleBrigade& each) { return each.officer.has_value(); }));
    war.make({{Game::Careers, "prisoner", war.officer}, "career.release"});
    CHECK(inCommand(war.campaign().roster, war.officer) != nullptr);
}

TEST_CASE("A battle's account tells what became of its officers") {
    Campaigning war;
    war.make({{Game::War, "army", war.ours}, "war.appoint", "", war.officer});
    war.play({"meet", [&](Campaign& campaign, Context& context) {
                  meetInBattle(campaign, context, war.area("Talavera").id, war.portugal);
              }});
    war.hit(war.units[0], 1);
    war.play({"end",
              [id = war.battle().id](Campaign& campaign, Context& context) {
                  finishBattle(campaign, context, id, std::nullopt);
              }},
             {"3"});
    CHECK_SAYS(war.lastNote().body.text, "[[Arthur Vane]]: taken prisoner.");
}

TEST_CASE("A colonel's wound on the table reaches his sheet") {
    Campaigning war;
    war.make(war.meeting("war.battle"));
    war.make({{Game::War, "battle", war.battle().id},
              "war.appoint",
              "unit" + toHex(war.units[0].bits),
              war.officer});
    CHECK(refought(war.battle(), BattleId::random()).units.front().officer == war.officer);
    war.hit(war.units[0], 3);
    REQUIRE(war.man().wounds.empty());
    war.byApp({{Game::Battles, war.battle().id}, "battle.end", std::optional(Host::Allies)}, {},
              {{"fate", "2"}});
    CHECK_FALSE(war.man().wounds.empty());
    CHECK_SAYS(serviceOf(war.man())->record.back().text, "Wounded at the battle of Talavera");
}

TEST_CASE("A character commands a warband at once, and its own commander keeps his name") {
    Campaigning war;
    war.play({"lists",
              [](Campaign& campaign, Context&) { campaign.warbands = storage::sampleCampaign().warbands; }});
    // The lists have one name, by which they cannot be told apart.
    for (const Warband& each : std::vector(war.campaign().warbands->lists)) {
        war.play(editWarband(each.id, "rename", [](Warband& warband) { warband.name.clear(); }));
    }
    const Warband list = war.campaign().warbands->lists.at(1);
    const About post(Game::War, list.id, list.heroes.at(0).id);
    const bool underWay = GENERATE(true, false);
    const Command begin = beginEncounter(war.campaign().warbands->lists.at(0).id, list.id);
    if (underWay) {
        war.play(begin);
    }
    war.make({post, "war.appoint", "", war.officer});
    if (!underWay) {
        war.play(begin);
    }
    const auto commander = [&] {
        return *std::ranges::find(war.campaign().warbands->encounter->parties, 1, &Party::side);
    };
    CHECK(commander().officer == war.officer);
    CHECK(commander().name == "Arthur Vane");
    war.make({post, "war.appoint", ""});
    CHECK(commander().name == list.heroes.at(0).name);
    CHECK(war.campaign().warbands->lists.at(1) == list);
}

} // namespace

} // namespace hmr

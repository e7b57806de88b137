#include "rules/battle/units.h"
#include "rules/campaign/agenda.h"
#include "rules/character/wounds.h"
#include "rules/commands/battles.h"
#include "rules/commands/calendar.h"
#include "rules/commands/careers.h"
#include "rules/commands/characters.h"
#include "rules/commands/journal.h"
#include "rules/commands/sessions.h"
#include "rules/realm/field_plan.h"
#include "rules/realm/gazette.h"
#include "rules/realm/sieges.h"
#include "rules/realm/wars.h"
#include "rules/secrets/gate.h"
#include "rules/story/session_end.h"
#include "rules/war/meetings.h"
#include "rules/war/officers.h"
#include "rules/war/travel.h"
#include "storage/campaign/campaign_file.h"
#include "support/campaigning.h"

#include <algorithm>
#include <map>

namespace hmr {

namespace {

About townNamed(const char* id) {
    return {Game::War, TownId{id}};
}

TEST_CASE("An officer goes from his commission, by a march and a battle, to his mention, on one calendar") {
    Campaigning war;
    const Moment start = war.campaign().clock.now;
    const About regiment(Game::Careers, "regiment", RegimentId{"kings_own"});
    war.byApp({regiment, "career.place", war.officer});
    war.byApp({{Game::Careers, war.officer}, "career.rank", RankId{"ensign"}});
    REQUIRE(serviceOf(war.man())->regiment == RegimentId{"kings_own"});
    CHECK_FALSE(war.campaign().army->officers.empty());

    war.make({townNamed("lisbon"), "war.place"});
    war.byApp({townNamed("talavera"), "war.march"});
    CHECK_SAYS(war.log(), "miles to Talavera, in 21 days");
    const Moment day = war.campaign().clock.now;
    REQUIRE(day.dayNumber() == start.dayNumber() + 21);

    war.make(war.meeting("war.battle"));
    const UnitId battalion{war.units[0].bits};
    REQUIRE(war.battle().units.size() == 4);
    REQUIRE(battleOf(war.campaign(), war.battle().id).hostOf(byId(war.battle().units, battalion)) ==
            Host::Allies);
    war.make(
        {{Game::War, "battle", war.battle().id}, "war.appoint", "unit" + toHex(battalion.bits), war.officer});
    war.make({{Game::Battles, war.battle().id, battalion}, "battle.episode"});
    // The skirmish is played for its dice, and then called a triumph so that what follows is known.
    war.fightItOut();
    war.play({"triumph", [id = war.officer](Campaign& campaign, Context&) {
                  campaign.skirmishes.edit([](Skirmishes& all) { all.all.back().ending = Ending::Triumph; });
                  campaign.roster.edit(id, [](Character& man) {
                      man.condition = {};
                      man.wounds.clear();
                  });
              }});
    war.byApp(dueMoves(war.campaign(), Viewer::gm(), {Game::Battles, war.battle().id}).front().id);
    war.hit(war.units[2], 16);
    war.make({{Game::Battles, war.battle().id}, "battle.end", std::optional(Host::Allies)});
    CHECK_SAYS(war.lastNote().body.text, "The party’s own fight helped to turn the day.");
    CHECK(war.lastNote().date->dayNumber() == day.dayNumber());

    war.byApp(war.result());
    CHECK(stationOf(war.view(), war.corps(war.units[2])) == "Prisoners");
    CHECK(war.view().army(war.theirs).area != war.area("Talavera").id);

    war.byApp({{Game::Battles, war.battle().id}, "war.summer"});
    CHECK(summerResultOf(war.battle(), Host::Allies, war.campaign().rules).total() == 1);
    war.byApp({{Game::Careers, "summer"}, "career.fate", war.officer}, {},
              {{"death", "2"}, {" of a mention", "3"}, {"a mention", "12"}, {"promotion", "2"}});
    REQUIRE(serviceOf(war.man())->mentions.size() == 1);
    war.byApp({{Game::Careers, "summer"}, "career.dispatch"});
    CHECK_SAYS(war.lastNote().body.text, "won a famous victory in the field");
    CHECK_SAYS(war.lastNote().body.text, "mentioned in dispatches");
    CHECK(war.lastNote().date->dayNumber() == day.dayNumber());
    CHECK(serviceOf(war.man())->record.back().on.dayNumber() == day.dayNumber());
}

TEST_CASE("A week of the realms is a week of the calendar, and days on the march are not passed twice") {
    Campaigning war;
    war.order([&](const RealmDraft& draft) {
        eraseById(draft.theatre.armies, war.theirs);
        std::erase_if(draft.theatre.corps, [&](const Corps& each) { return each.realm == war.spain; });
    });
    const int start = war.campaign().clock.now.dayNumber();
    war.make(Iberia::nextWeek());
    CHECK(war.campaign().clock.now.dayNumber() == start + 7);
    war.make({townNamed("lisbon"), "war.place"});
    war.make({townNamed("oporto"), "war.march"}, {}, {10});
    CHECK(std::ranges::count(agendaOf(war.campaign()), AgendaItem::Kind::Realms, &AgendaItem::kind) == 1);
    war.make(Iberia::nextWeek());
    CHECK(war.campaign().clock.now.dayNumber() == start + 17);
    war.make(Iberia::nextWeek());
    CHECK(war.campaign().clock.now.dayNumber() == start + 21);
    CHECK(war.view().theatre.week == 4);
}

TEST_CASE("A battle's losses, prisoners, retreat and captured general land in one step, and undo in one") {
    Campaigning war;
    war.make({{Game::War, "army", war.theirs}, "war.appoint", "", war.officer});
    const std::string before = bytesOf(war.campaign());
    // Portugal wins and loses 1, and both of Spain's battalions are taken.
    war.byApp(war.result(), {1, 1, 0, 0, 0, 0, 1, 0, 1});
    CHECK(strengthOf(war.corps(war.units[0])) == 3);
    CHECK(stationOf(war.view(), war.corps(war.units[3])) == "Prisoners");
    CHECK(serviceOf(war.man())->captivity);
    CHECK_SAYS(war.lastNote().body.text, "Portugal won the field at Talavera");
    CHECK_SAYS(war.lastNote().body.text, "]]: taken prisoner.");
    CHECK_SAYS(war.view().theatre.lastBattle, "Portugal won");
    war.document.undo();
    CHECK(bytesOf(war.campaign()) == before);
}

TEST_CASE("A skirmish that stands for the armies' battle gives its winner and both sides' losses") {
    Campaigning war;
    war.make(war.meeting("war.skirmish"), {}, {0});
    CHECK_FALSE(resultFought(war.campaign(), war.area("Talavera").id));
    war.play({"lose", [](Campaign& campaign, Context&) {
                  campaign.skirmishes.edit([](Skirmishes& all) { all.all.back().ending = Ending::Defeat; });
              }});
    const FieldResult result = resultFought(war.campaign(), war.area("Talavera").id).value();
    CHECK(result.victor == war.spain);
    CHECK(result.losses.at(war.units[0]) + result.losses.at(war.units[1]) == 2);
    CHECK(result.losses.at(war.units[2]) == 1);
    war.make({Game::Skirmish, "skirmish.put_aside"});
    war.byApp({Game::Skirmish, "war.bring_back", war.area("Talavera").id});
    CHECK(strengthOf(war.corps(war.units[2])) == 3);
}

TEST_CASE("Warbands that stand for the armies give their winner, and each army loses its warband's share") {
    Campaigning war;
    war.play({"lists",
              [](Campaign& campaign, Context&) { campaign.warbands = storage::sampleCampaign().warbands; }});
    war.make(war.meeting("war.warbands"), {}, {0, 0, 1});
    war.play({"lose all", [](Campaign& campaign, Context&) {
                  campaign.warbands.edit([](Warbands& all) {
                      for (Party& party : all.encounter->parties) {
                          party.dead = party.side == 1 ? party.started : 0;
                      }
                  });
              }});
    war.make({Game::Warbands, "warband.end", std::optional(0)});
    const FieldResult result = resultFought(war.campaign(), war.area("Talavera").id).value();
    CHECK(result.victor == war.portugal);
    CHECK(result.losses == std::map<CorpsId, int>{{war.units[2], 4}, {war.units[3], 4}});
    war.byApp({Game::Warbands, "war.bring_back", war.area("Talavera").id});
    CHECK(war.view().corpsOf(war.theirs).empty());
    CHECK(dueMoves(war.campaign(), Viewer::gm(), Game::Warbands).empty());
}

TEST_CASE("A siege is drawn, its fortress has walls, its garrison are taken, and the journal tells of it") {
    Iberia map;
    map.goToWar();
    map.raise("Beira");
    map.field(map.portugal, "Badajoz");
    const CorpsId garrison = map.raise("Leon", {.reserve = true});
    map.field(map.spain, "Badajoz");
    map.attend("may besiege Badajoz");
    const auto drawn = [](const Drawing& plan, const std::string& text) {
        return std::ranges::count(plan.shapes, text, &Drawing::Shape::text);
    };
    Siege siege = map.view().theatre.sieges.at(0);
    CHECK(drawn(siegePlan(map.view(), siege), "Breach") == 0);
    siege.wallHits = 12;
    siege.works[Earthwork::Trench] = 24;
    CHECK(drawn(siegePlan(map.view(), siege), "Breach") > 0);
    CHECK(drawn(siegePlan(map.view(), siege), "Trench") == 1);
    for (const auto& [place, walls] : {std::pair{"Badajoz", 1}, {"Medellin", 0}}) {
        const Drawing field = drawingOf(map.view(), FieldPlan{map.area(place).id});
        CHECK(std::ranges::count(field.shapes, Drawing::Shape::Kind::Wall, &Drawing::Shape::kind) == walls);
    }
    map.make({{Game::Realms, "siege", map.area("Badajoz").id}, "realm.fortress_falls"});
    CHECK(stationOf(map.view(), map.corps(garrison)) == "Prisoners");
    CHECK_SAYS(map.campaign().journal->notes.back()->body.text, "Portugal lay before Badajoz");
    CHECK_SAYS(map.campaign().journal->notes.back()->body.text, "marched out as prisoners");
}

TEST_CASE("A recap tells a service record in sentences, and several rests in a row as one") {
    Campaigning war;
    war.play(startSession());
    for (const char* line : {"Taken prisoner", "Escaped", "A bad month"}) {
        war.play(inCareers("", [&](const CareerDraft& draft) {
            openRecord(draft, war.officer);
            draft.record(war.officer, line);
        }));
    }
    war.make({{Game::Careers, war.officer}, "career.record"}, {}, {"Rescued the colours"});
    war.play(passInterval({Moment::day, true}));
    war.play(passInterval({Moment::day, true}));
    const auto recap = NoteId::random();
    war.play(endSession({}, recap));
    const std::string told = war.campaign().journal->find(recap)->body.text;
    CHECK_SAYS(told, "]] was taken prisoner. ");
    CHECK_SAYS(told, "]] escaped. From the service record of ");
    CHECK_SAYS(told, "]]: Rescued the colours.");
    CHECK(told.find("The party rested") == told.rfind("The party rested"));
    CHECK_SAYS(told, "The party rested until " + dateText(war.campaign().clock.now));
}

TEST_CASE("A new officer keeps his social level for a year, unless the GM changes his means") {
    Campaigning war;
    war.byApp({{Game::Careers, "regiment", RegimentId{"kings_own"}}, "career.place", war.officer});
    const int level = serviceOf(war.man())->level;
    war.play(passInterval({365 * Moment::day}));
    CHECK(serviceOf(war.man())->level >= level);
}

TEST_CASE("The real war's events come on their days, and a secret note is not on the players' map") {
    Table table;
    table.play({"sample", [](Campaign& campaign, Context&) { campaign = storage::sampleCampaign(); }});
    CHECK(table.log().find("Talavera, where") == std::string::npos);
    table.make({townNamed("talavera"), "war.march"}, {}, {76});
    CHECK_SAYS(table.log(), "Two days of battle begin at Talavera");
    CHECK(table.log().find("Viscount") == std::string::npos);
    const auto pinned = [](const Campaign& campaign) {
        return std::ranges::count_if(campaign.journal->notes,
                                     [](const Shared<Note>& note) { return note->town.has_value(); });
    };
    CHECK(pinned(viewFor(table.campaign(), Viewer::table())) < pinned(table.campaign()));
}

TEST_CASE("The recap tells a battle once, and the peace that follows it") {
    Campaigning war;
    war.play(startSession());
    war.make(war.meeting("war.battle"));
    war.make({{Game::Battles, war.battle().id}, "battle.end", std::optional(Host::Allies)});
    war.byApp({{Game::Battles, war.battle().id}, "war.bring_back", war.area("Talavera").id});
    war.order([&](const RealmDraft& draft) { setFooting(draft, war.spain, war.portugal, Footing::Peace); },
              {"3"});
    war.play(endSession({}, NoteId::random()));
    const std::string told = war.lastNote().body.text;
    CHECK(told.starts_with("It was"));
    CHECK(told.find("victory") == told.rfind("victory"));
    CHECK_SAYS(told, "The battle of Talavera ended in a victory for Portugal.");
    CHECK_SAYS(told, "Spain and Portugal made peace. Portugal had won the war.");
}

TEST_CASE("A march is questioned only when nobody in the party can walk") {
    Campaigning war;
    war.make({townNamed("lisbon"), "war.place"});
    war.play(markWound(war.officer, {"left_leg"}, {0, 5}));
    CHECK(objectionsToMarching(war.campaign()).empty());
    war.play(markWound(war.officer, {"right_leg"}, {0, 5}));
    CHECK_SAYS(war.refusal({townNamed("oporto"), "war.march"}, {10}), "Nobody in the party can walk");
}

TEST_CASE("An army's share of losses falls on its strongest units") {
    Campaigning war;
    war.make({{Game::Realms, war.units[0]}, "realm.losses", 3});
    war.order([&](const RealmDraft& draft) {
        draft.theatre.meetings.push_back(
            {.id = war.area("Talavera").id, .first = war.portugal, .second = war.spain, .losses = {40, 0}});
    });
    CHECK(resultFought(war.campaign(), war.area("Talavera").id).value().losses ==
          std::map<CorpsId, int>{{war.units[1], 2}});
}

TEST_CASE("Time that passes a note's day says so, to the GM alone") {
    Table table({soldier("private", "Abel Dobbs")});
    const auto id = NoteId::random();
    const Moment day = later(table.campaign().clock.now, 2 * Moment::day);
    table.play(addNote(id, Note::Kind::Other, "The ambush"));
    table.play(editNote(id, "date", [day](Note& note) { note.date = day; }));
    table.play(passInterval({.minutes = 2 * Moment::day}));
    CHECK(table.log().find("fell due") == std::string::npos);
    table.play(passInterval({.minutes = Moment::day}));
    CHECK_SAYS(table.log(), "“The ambush” fell due on " + dateText(day));
    CHECK(viewFor(table.campaign(), Viewer::table()).log.size() == 0);
}

TEST_CASE("A battle whose result has not yet gone back to the realms is in that evening's recap") {
    Campaigning war;
    war.play(startSession());
    war.make(war.meeting("war.battle"));
    war.make({{Game::Battles, war.battle().id}, "battle.end", std::optional(Host::Allies)});
    war.play(endSession({}, NoteId::random()));
    CHECK_SAYS(war.lastNote().body.text, "A victory for the Allies.");
}

} // namespace

} // namespace hmr

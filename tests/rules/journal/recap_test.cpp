#include "rules/campaign/references.h"
#include "rules/character/called_roll.h"
#include "rules/commands/sessions.h"
#include "rules/journal/chronicle.h"
#include "rules/story/jotting.h"
#include "rules/story/session_end.h"
#include "support/catch.h"
#include "support/table.h"

#include <string>

namespace hmr {

namespace {

TEST_CASE("A jotted line and a roll's aim are told in the recap, and the GM's own note is not") {
    Table table({soldier("private", "Abel Dobbs")});
    table.play(startSession());
    table.roll(planFor(*readCalledRoll("Charm + Lie", rules()), table.campaign().roster, rules()), {"27"});
    table.play(jot({.line = "The mule bit the colonel",
                    .roll = rollsWithoutAim(table.campaign()).at(0),
                    .aim = "to blame the French",
                    .place = "Amarante",
                    .secret = "SECRET"}));
    const auto recap = NoteId::random();
    table.play(endSession({}, recap));
    const std::string told = table.campaign().journal->find(recap)->body.text;
    CHECK_SAYS(told, "blame the French");
    CHECK_SAYS(told, "The mule bit the colonel.");
    CHECK_SAYS(told, "Amarante");
    CHECK(told.find("SECRET") == std::string::npos);
    CHECK_SAYS(whereTheyLeftOff(table.campaign()), "The mule bit");
}

TEST_CASE("A death by the GM's hand is told next week, unless he has overruled it") {
    Table table({soldier("private", "Abel Dobbs")});
    const About dobbs(Game::Person, table[0].id);
    table.play(startSession());
    if (GENERATE(true, false)) {
        table.make({dobbs, "care.life", std::optional(true)});
    } else {
        table.make({dobbs, "care.mark", LocationId{"head"}}, {}, {0, 4});
        CHECK(whereTheyLeftOff(table.campaign()).empty());
        table.makeFirst(dobbs, "care.confirm_death");
    }
    CHECK_SAYS(whereTheyLeftOff(table.campaign()), "Dobbs died.");
    const auto recap = NoteId::random();
    table.play(endSession({}, recap));
    CHECK_SAYS(table.campaign().journal->find(recap)->body.text, " died.");
    table.make({dobbs, "care.life", std::optional(false)});
    CHECK(whereTheyLeftOff(table.campaign()).empty());
}

TEST_CASE("A death that is confirmed after its session has ended is told once, in the next recap") {
    Table table({soldier("private", "Abel Dobbs")});
    const auto endOfEvening = [&] {
        const auto recap = NoteId::random();
        table.play(endSession({}, recap));
        return table.campaign().journal->find(recap)->body.text;
    };
    table.play(startSession());
    table.play(markWound(table[0].id, {"head"}, {0, 4}));
    CHECK(endOfEvening().find("died") == std::string::npos);
    const bool dies = GENERATE(true, false);
    table.make({Game::Table, "care.confirm_death", table[0].id, dies});
    table.play(startSession());
    CHECK((endOfEvening().find("had died") != std::string::npos) == dies);
    table.play(startSession());
    CHECK(endOfEvening().find("died") == std::string::npos);
}

TEST_CASE("A death between sessions is told in the next recap, and one that was waived is never told") {
    Table table({soldier("private", "Abel Dobbs")});
    table.play(startSession());
    table.play(endSession({}, NoteId::random()));
    table.play(markWound(table[0].id, {"head"}, {0, 4}));
    table.play(startSession());
    const bool twice = GENERATE(true, false);
    if (twice) {
        table.make({Game::Table, "care.confirm_death", table[0].id, false});
        table.play(markWound(table[0].id, {"torso"}, {0, 10}));
    }
    table.make({Game::Table, "care.confirm_death", table[0].id, true});
    const auto recap = NoteId::random();
    table.play(endSession({}, recap));
    const std::string told = table.campaign().journal->find(recap)->body.text;
    CHECK_SAYS(told, twice ? "]] died." : "]] had died.");
    CHECK(told.find("died") == told.rfind("died"));
}

TEST_CASE("The recap tells the XP for a dulled bayonet") {
    Character rifleman = soldier("private", "Abel Dobbs");
    rifleman.arms.push_back({ArmId::random(), {"sword_bayonet_unfixed"}});
    Table table({rifleman});
    table.play(startSession());
    const auto recap = NoteId::random();
    table.play(endSession({.claims = {{rifleman.id, std::nullopt}}}, recap));
    CHECK_SAYS(table.campaign().journal->find(recap)->body.text, "gained 1 XP for a dulled sword bayonet");
}

TEST_CASE("A death outside the party, between sessions, is told in no recap") {
    Character colonel = soldier("private", "Lionel Harcourt");
    colonel.role = Role::Other;
    colonel.shown = true;
    Table table({soldier("private", "Abel Dobbs")});
    table.play({"add", [&](Campaign& campaign, Context&) { campaign.roster.put(colonel); }});
    table.play(startSession());
    table.play(endSession({}, NoteId::random()));
    table.make({{Game::Person, colonel.id}, "care.life", std::optional(true)});
    table.play(startSession());
    const auto recap = NoteId::random();
    table.play(endSession({}, recap));
    CHECK(table.campaign().journal->find(recap)->body.text.find("died") == std::string::npos);
}

TEST_CASE("The recap names those of the party who end a fight wounded, as it would a man who may be dead") {
    Table table({soldier("private", "Abel Dobbs"), soldier("sergeant", "Tom Maguire")});
    table.play(startSession());
    table.play(markWound(table[1].id, {"torso"}, {0, 2}));
    table.make({Game::Fight, "fight.start"});
    table.play({"a round", [](Campaign& campaign, Context&) {
                    campaign.combat.edit([](Combat& combat) { combat.fights.at(0).round = 2; });
                }});
    table.play(markWound(table[0].id, {"head"}, {0, GENERATE(1, 4)}));
    table.make({Game::Fight, "fight.end"});
    const auto recap = NoteId::random();
    table.play(endSession({}, recap));
    CHECK_SAYS(table.campaign().journal->find(recap)->body.text, ". Dobbs came out of it wounded.");
}

TEST_CASE("A failed stake is told with its own challenge, and not with the fight that follows") {
    Log log;
    log.append(Event{.kind = {"reputation.stake_failed"},
                     .subjects = {{std::nullopt, "Hill"}},
                     .words = {{"reputation", "Brave"}},
                     .session = 1});
    log.append(Event{.kind = {"mission.lost"}, .words = {{"aim", "plan the defence"}}, .session = 1});
    log.append(Event{.kind = {"skirmish.outcome"}, .words = {{"objective", "The wall"}}, .session = 1});
    const Table table;
    const std::string told =
        draftRecap(log, 1, directoryOf(table.campaign()), table.campaign().rules->journal);
    CHECK(told.find("plan the defence") < told.find("Brave"));
    CHECK(told.find("Brave") < told.find("The wall"));
}

TEST_CASE("Each fight keeps its own dead") {
    Log log;
    for (const char* name : {"Dobbs", "Hill"}) {
        log.append(Event{.kind = {"combat.dead"}, .subjects = {{std::nullopt, name}}, .session = 1});
        log.append(Event{.kind = {"combat.ended"},
                         .words = {{"fight", std::string("The affair of ") + name}},
                         .session = 1});
    }
    const Table table;
    const std::string told =
        draftRecap(log, 1, directoryOf(table.campaign()), table.campaign().rules->journal);
    CHECK(told.find("Dobbs died") < told.find("The affair of Hill"));
    CHECK_SAYS(told, "The affair of Hill came to an end. Hill died.");
}

TEST_CASE("A skirmish's challenge is told once, all its dead are named, and a second award says so") {
    Log log;
    const auto note = [&](Event event) {
        event.session = 1;
        log.append(std::move(event));
    };
    for (const char* name : {"Ashworth", "Dobbs", "Hill"}) {
        note({.kind = {"combat.dead"}, .subjects = {{std::nullopt, name}}});
    }
    note({.kind = {"skirmish.outcome"}, .words = {{"objective", "Hold the wall"}, {"result", "victory"}}});
    note({.kind = {"mission.won"}, .words = {{"aim", "hold the wall"}}});
    note({.kind = {"mission.achieved"}});
    for (const int xp : {3, 2}) {
        note(
            {.kind = {"character.xp_gained"}, .subjects = {{std::nullopt, "Pike"}}, .numbers = {{"xp", xp}}});
    }
    const Table table;
    const JournalRules& rules = table.campaign().rules->journal;
    const std::string told = draftRecap(log, 1, directoryOf(table.campaign()), rules);
    CHECK(told.find("managed") == std::string::npos);
    CHECK_SAYS(told, "Pike gained 3 XP. Pike gained a further 2 XP.");
    CHECK_SAYS(lastHappenings(log, rules, [](const Event&) { return true; }),
               "Ashworth, Dobbs and Hill died.");
}

TEST_CASE("A man who dies between scenes is not told under the next") {
    Log log;
    log.append(Event{.kind = {"combat.dead"}, .subjects = {{std::nullopt, "Fane"}}, .session = 1});
    if (GENERATE(false, true)) {
        log.append(Event{.kind = {"combat.round"}, .numbers = {{"round", 1}}, .session = 1});
        log.append(Event{.kind = {"combat.ended"}, .words = {{"fight", "The affair"}}, .session = 1});
    } else {
        log.append(Event{.kind = {"mission.lost"}, .words = {{"aim", "bargain"}}, .session = 1});
    }
    const Table table;
    CHECK(draftRecap(log, 1, directoryOf(table.campaign()), table.campaign().rules->journal)
              .starts_with("Fane died. The"));
}

TEST_CASE("The recap tells of a replacement who joins in a fight") {
    Table table({soldier("private", "Abel Dobbs")});
    table.play(startSession());
    table.makeFirst({Game::Fight}, "fight.start");
    table.makeFirst({Game::Fight, "newcomers"}, "fight.enlist");
    const auto recap = NoteId::random();
    table.play(endSession({}, recap));
    CHECK_SAYS(table.campaign().journal->find(recap)->body.text, "]] joined the party.");
}

} // namespace

} // namespace hmr

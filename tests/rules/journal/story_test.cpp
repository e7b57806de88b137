#include "app/adventures.h"
#include "core/text.h"
#include "rules/campaign/references.h"
#include "rules/campaign/web.h"
#include "rules/character/points.h"
#include "rules/combat/muster.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"
#include "rules/commands/journal.h"
#include "rules/commands/sessions.h"
#include "rules/commands/skirmishes.h"
#include "rules/journal/chronicle.h"
#include "rules/journal/mission_text.h"
#include "rules/secrets/players_view.h"
#include "rules/story/adventure.h"
#include "rules/story/challenges.h"
#include "rules/story/making.h"
#include "rules/story/session_end.h"
#include "storage/campaign/campaign_file.h"
#include "support/arena.h"
#include "support/catch.h"
#include "support/table.h"

#include <algorithm>
#include <set>
#include <string>
#include <vector>

namespace hmr {

namespace {

const Note& newestMission(const Campaign& campaign) {
    const auto& notes = campaign.journal->notes;
    return **std::find_if(notes.rbegin(), notes.rend(),
                          [](const auto& note) { return note->kind == Note::Kind::Mission; });
}

std::string wholeText(const Campaign& campaign) {
    std::vector<const Note*> notes;
    std::vector<const Character*> people;
    for (const auto& note : campaign.journal->notes) {
        notes.push_back(&*note);
    }
    for (const auto& man : campaign.roster.all()) {
        people.push_back(&*man);
    }
    return bookletMarkdown(campaign, notes, people);
}

/// A table with a mission of three rolls, of which two achieve it.
struct Errand : Table {
    Errand() : Table({soldier("sergeant", "Tom Maguire"), soldier("private", "Abel Dobbs")}) {
        play(addNote(id, Note::Kind::Mission, "The flour"));
        play(editMission(id, "write", [](Mission& mission) {
            mission.goal = "Bring in the flour";
            mission.place = "the mill";
            for (const char* title : {"Find the flour", "Borrow a cart", "Get it home"}) {
                mission.challenges.push_back(
                    {.id = ChallengeId::random(),
                     .title = title,
                     .roll = *readCalledRoll("Sense + Sight, Difficulty 4", rules())});
            }
            mission.reward = {.xp = 2, .money = {240}, .dice = 1, .party = "The bakers", .nature = "Fed us"};
            mission.penalty = {.xp = -1};
        }));
    }

    const Mission& mission() const { return campaign().journal->find(id)->mission; }

    void makeDue(const std::vector<std::string>& typed = {}) {
        make(dueMoves(campaign(), Viewer::gm(), {Game::Story, id}).at(0).id, typed);
    }

    NoteId id = NoteId::random();
};

TEST_CASE("A mission is achieved by its count, and its whole reward is one step") {
    Errand table;
    table.play(startSession());
    table.makeDue();
    CHECK(table.campaign().whereabouts.empty());
    table.makeDue({"25"});
    table.makeDue({"23"});
    CHECK(progressOf(table.mission()) == "Wins: 1, with 2 needed. Losses: 1, and the mission fails at 2");
    table.makeDue({"24"});
    CHECK(playersViewOf(table.campaign()).lastDice);
    table.play(editNote(table.id, "pin it", [](Note& note) { note.town = TownId{"braga"}; }));
    const std::string before = bytesOf(table.campaign());
    const Money purse = table[1].purse;
    table.makeDue();
    CHECK(table.mission().achieved == true);
    CHECK(table.campaign().whereabouts == "the mill");
    CHECK(table.campaign().town == TownId{"braga"});
    CHECK_FALSE(playersViewOf(table.campaign()).lastDice);
    CHECK(experience(table[1]).total() == 2);
    CHECK(table[1].purse.pence == purse.pence + 120);
    CHECK(table[1].reputations.back().party == "The bakers");
    CHECK(dueMoves(table.campaign(), Viewer::gm(), {Game::Story, table.id}).empty());

    const auto recap = NoteId::random();
    const std::string told =
        rehearse(table.campaign(), endSession({}, recap), Dialogue(1))->after.journal->find(recap)->body.text;
    std::size_t at = 0;
    for (const char* part :
         {"the mill", "find the flour", "borrow a cart", "get it home", "achieved", "bakers"}) {
        INFO(told << "\nshould go on to: " << part);
        REQUIRE((at = told.find(part, at)) != std::string::npos);
    }
    CHECK_SAYS(told, "They received 10s each.");
    table.document.undo();
    CHECK(bytesOf(table.campaign()) == before);
}

TEST_CASE("A fight that the GM rules won is told as won") {
    Arena arena({soldier("private", "Dobbs"), soldier("french_line", "Jean")});
    const auto id = NoteId::random();
    arena.play(addNote(id, Note::Kind::Mission, "The street"));
    arena.play(editMission(id, "write", [fight = arena.view().fight.id](Mission& mission) {
        mission.begun = true;
        mission.challenges = {
            {.id = ChallengeId::random(), .kind = Challenge::Kind::Fight, .title = "Hold it"}};
        mission.challenges.front().fight = fight;
    }));
    arena.declare(0, Action::Kind::Move, 1);
    arena.declare(1, Action::Kind::Move, 0);
    arena.finishRound();
    arena.run([&, hidden = GENERATE(false, true)](const CombatDraft& draft) {
        draft.fighter(arena.id(1)).hidden = hidden;
    });
    arena.make({Game::Fight, "fight.end"}, {"2"});
    CHECK(arena.campaign().journal->find(id)->mission.challenges.front().won == false);
    arena.document.undo();
    arena.make({Game::Fight, "fight.end"}, {"1"});
    CHECK(arena.campaign().journal->find(id)->mission.challenges.front().won == true);
    const auto recap = NoteId::random();
    arena.play(endSession({}, recap));
    CHECK_SAYS(arena.campaign().journal->find(recap)->body.text, "They won ");
}

TEST_CASE("A decisive challenge fails the mission by itself, and the count waits for it") {
    Mission mission{.challenges = {{.won = true}, {.won = true}, {.decisive = true}}};
    CHECK(verdictOn(mission) == std::nullopt);
    mission.challenges.back().won = false;
    CHECK(verdictOn(mission) == false);
    mission.challenges.back().won = true;
    CHECK(verdictOn(mission) == true);
}

TEST_CASE("The players know a mission's goal and its past, and nothing of what is to come") {
    Errand table;
    CHECK(viewFor(table.campaign(), Viewer::table()).journal->notes.empty());
    table.makeDue();
    table.makeDue({"25"});
    const Mission seen = viewFor(table.campaign(), Viewer::table()).journal->find(table.id)->mission;
    CHECK(seen.goal == "Bring in the flour");
    REQUIRE(seen.challenges.size() == 1);
    CHECK(seen.reward == Stakes{});
    CHECK(movesFor(table.campaign(), Viewer::playerOf(table[0].id), {Game::Story}).empty());
}

TEST_CASE("Rolls are found in a note however they are typed") {
    for (const char* typed :
         {"Sense + Sight, Difficulty 5", "sense+sight difficulty 5", "SENSE + SIGHT at Difficulty 5"}) {
        const auto found = rollsIn(std::string("Olá: ") + typed + " sees it.", rules());
        INFO(typed);
        REQUIRE(found.size() == 1);
        CHECK(textOf(found[0].roll, rules()) == "Sense + Sight, Difficulty 5");
        CHECK(found[0].from == 6);
        CHECK(found[0].length == std::string(typed).size());
    }
    CHECK(rollsIn("Common sense + a sight of luck, and Body + Soul", rules()).empty());
    CHECK_FALSE(readCalledRoll("Sense + Soul", rules()));
}

TEST_CASE("A thousand rolls each make an evening with people, a place, an enemy and nothing left blank") {
    const Campaign empty = Table().campaign();
    std::set<std::string> titles;
    std::set<std::string> plots;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Campaign made = rehearse(empty, rollMission(), Dialogue(seed))->after;
        const Note& note = newestMission(made);
        const std::string text = wholeText(made);
        INFO(text);
        REQUIRE(text.find_first_of("{}") == std::string::npos);
        REQUIRE(made.roster.all().size() == 3);
        REQUIRE(made.journal->notes.size() == 2);
        REQUIRE(note.mission.challenges.size() >= 3);
        REQUIRE_FALSE(
            byId(made.combat->fights, note.mission.challenges.back().fight.value()).ground->features.empty());
        titles.insert(note.title);
        plots.insert(note.mission.challenges.back().title);
    }
    CHECK(plots.size() == empty.rules->story.plots.size());
    CHECK(titles.size() > 400);
}

TEST_CASE("A rolled mission has a hook into the party, and more enemies for a larger one") {
    const auto enemies = [](int men) {
        std::vector<Character> party;
        for (int index = 0; index < men; ++index) {
            party.push_back(soldier("private", "Man " + std::to_string(index)));
            party.back().reputations = {{.id = ReputationId::random(),
                                         .kind = ReputationKind::Institutional,
                                         .nature = "Steady",
                                         .party = "The company",
                                         .rating = 1}};
        }
        const Campaign made = rehearse(Table(party).campaign(), rollMission(), Dialogue(3))->after;
        CHECK_SAYS(newestMission(made).secrets.text, "The hook");
        const Fighter& last = made.combat->fights.back().fighters.back();
        return last.mob ? last.mob->men : 0;
    };
    CHECK(enemies(6) > enemies(2));
}

TEST_CASE("Every kind makes a person with a whole card, and with no warning about a budget") {
    Table table;
    for (const PersonKind& kind : std::vector(table.campaign().rules->story.kinds)) {
        table.play(makePerson({.kind = kind.id}));
        const Character& person = *table.campaign().roster.all().back();
        const Persona& card = **person.persona;
        INFO(kind.name);
        CHECK_FALSE((person.name.empty() || card.look.empty() || card.manner.empty() || card.want.empty() ||
                     card.secret.empty()));
        CHECK(person.skills.size() >= 3);
        CHECK(person.sex == kind.sex.value_or(person.sex));
    }
    CHECK(table.campaign().roster.all().size() >= 20);
    CHECK(allWarnings(table.campaign()).empty());
    CHECK(viewFor(table.campaign(), Viewer::table()).roster.all().empty());
}

TEST_CASE("A placeholder stays out of the web until it is made someone") {
    Table table({soldier("sergeant", "Tom Maguire")});
    const Web before = webOf(table.campaign());
    REQUIRE_FALSE(before.placeholders.empty());
    const auto& [holder, reputation] = before.placeholders.front();
    CHECK(std::ranges::count(before.nodes, reputation.party, &Web::Node::name) == 0);
    table.make({{Game::Story, holder, reputation.id}, "story.someone"});
    CHECK(webOf(table.campaign()).placeholders.size() == before.placeholders.size() - 1);
    CHECK(byId(table[0].reputations, reputation.id).person == table[1].id);
}

TEST_CASE("An adventure leaves the party behind, and can be imported twice into any campaign") {
    const Campaign sample = storage::sampleCampaign();
    std::vector<Campaign> files{app::adventureFile(sample, newestMission(sample).id)};
    for (const storage::Loaded& ready : storage::readyAdventures()) {
        files.push_back(ready.campaign);
    }
    REQUIRE(files.size() == 3);
    CHECK(bytesOf(files[0]).find("father’s bank has stopped") == std::string::npos);
    for (const Campaign& file : files) {
        INFO(file.name);
        CHECK(file.roster.party().empty());
        CHECK(wholeText(file).find("Ctrl") == std::string::npos);
        Table table({soldier("private", "Abel Dobbs")});
        for (int copy = 0; copy < 2; ++copy) {
            table.play(app::planAdventure(storage::readCampaign(bytesOf(file))->campaign, table.campaign())
                           ->command);
        }
        const Campaign& both = table.campaign();
        REQUIRE(storage::readCampaign(bytesOf(both)));
        CHECK(both.journal->notes.size() == 2 * file.journal->notes.size());
        const Campaign again = app::adventureFile(both, newestMission(both).id);
        CHECK(wholeText(again) == wholeText(file));
        CHECK(again.combat->fights.size() == 1);
        const Directory directory = directoryOf(again);
        for (const auto& note : again.journal->notes) {
            for (const Piece& piece : piecesOf(note->secrets, directory)) {
                CHECK(piece.link == piece.target.has_value());
            }
        }
    }
}

TEST_CASE("Beginning a mission starts the game session, and XP in place of a Reputation says so") {
    Errand table;
    table.play(editMission(table.id, "raise", [](Mission& mission) { mission.reward.dice = 9; }));
    table.makeDue();
    CHECK(table.campaign().clock.sitting == Clock::Sitting::Open);
    table.make({{Game::Story, table.id}, "mission.rule", true});
    CHECK_SAYS(table.log(), "in place of a Reputation that can rise no higher");
}

TEST_CASE("A reward's Reputation with one person is Personal, though he has no sheet") {
    Errand table;
    const int personal = GENERATE(0, 1);
    table.make({{Game::Story, table.id}, "mission.reward"}, {},
               {0, Money{}, 1, 0, std::string("Major Hogan"), std::string("Useful"), personal});
    table.make({{Game::Story, table.id}, "mission.rule", true});
    CHECK(table[0].reputations.back().party == "Major Hogan");
    CHECK((table[0].reputations.back().kind == ReputationKind::Personal) == (personal == 1));
}

TEST_CASE(
    "A man who has died since a skirmish was prepared stays out of it, and a fight shows no older dice") {
    Table table({soldier("sergeant", "Tom Maguire"), soldier("private", "Abel Dobbs")});
    const auto id = SkirmishId::random();
    table.play(setUpSkirmish(id));
    table.play(takeUpSkirmish(std::nullopt));
    table.play(markWound(table[0].id, {"head"}, {0, 4}));
    table.make(dueMoves(table.campaign(), Viewer::gm(), Game::Table).back().id);
    table.play(rollDice({.roller = {.who = table[1].id}}, "roll"), {"27"});
    CHECK(playersViewOf(table.campaign()).lastDice);
    table.play(takeUpSkirmish(id));
    CHECK(skirmishOf(table.campaign())->skirmish.men.size() == 1);
    CHECK(skirmishOf(table.campaign())->skirmish.commander == table[1].id);
    table.make({Game::Skirmish, "skirmish.begin"});
    CHECK_FALSE(playersViewOf(table.campaign()).lastDice);
}

} // namespace

} // namespace hmr

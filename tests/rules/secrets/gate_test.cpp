#include "app/importing.h"
#include "rules/campaign/references.h"
#include "rules/commands/companies.h"
#include "rules/commands/journal.h"
#include "rules/commands/sessions.h"
#include "rules/company/venture.h"
#include "rules/journal/links.h"
#include "rules/papers/plain_text.h"
#include "rules/secrets/gate.h"
#include "rules/secrets/players_view.h"
#include "support/catch.h"
#include "support/secrets.h"
#include "support/table.h"

#include <string>

namespace hmr {

namespace {

/// Returns all that the players can be given, as one text.
std::string allTheyRead(const Table& table) {
    std::string text;
    for (const auto& [name, output] : outputsForPlayers(table.campaign())) {
        text += output;
    }
    return text;
}

bool theyRead(const Table& table, const std::string& words) {
    return allTheyRead(table).find(words) != std::string::npos;
}

Table partyAndBeggar() {
    Character beggar = soldier("private", "The beggar");
    beggar.role = Role::Other;
    beggar.rank.reset();
    return Table({soldier("sergeant", "Maguire"), beggar});
}

Command renaming(CharacterId id, const std::string& name) {
    return editCharacter(id, "rename", [name](Character& c, const CharacterRules&) { c.name = name; });
}

Command showing(CharacterId id) {
    return editCharacter(id, "show", [](Character& c, const CharacterRules&) { c.shown = true; });
}

NoteId shownNote(Table& table, const std::string& text) {
    const auto id = NoteId::random();
    table.play(addNote(id, Note::Kind::Other, "Open"));
    table.play(writeNote(id, &Note::body, text));
    table.play(editNote(id, "show", [](Note& note) { note.shown = true; }));
    return id;
}

TEST_CASE("Changing every secret in the sample changes no output for the players") {
    const Campaign sample = storage::sampleCampaign();
    const Campaign changed = withSecretsChanged(sample);
    CHECK_SAYS(journalMarkdown(changed, Viewer::gm()), "SECRET title");
    CHECK(outputsForPlayers(changed) == outputsForPlayers(sample));
    CHECK(bytesOf(viewFor(changed, Viewer::table())).find("SECRET") == std::string::npos);
    const std::string journal = journalMarkdown(sample, Viewer::table());
    CHECK_SAYS(journal, "The road to Misarela");
    for (const char* view : {"Orders", "The mill\n", "The pond", "The bridge\n"}) {
        CHECK(journal.find(view) == std::string::npos);
    }
}

TEST_CASE("A new note or character is the GM's until he shows it") {
    Table table = partyAndBeggar();
    const auto note = NoteId::random();
    table.play(addNote(note, Note::Kind::Place, "The cellar"));
    CHECK_FALSE(theyRead(table, "The cellar"));
    CHECK(viewFor(table.campaign(), Viewer::table()).roster.all().size() == 1);
    table.play(editNote(note, "show", [](Note& changed) { changed.shown = true; }));
    table.play(showing(table[1].id));
    CHECK(theyRead(table, "The cellar"));
    const Campaign view = viewFor(table.campaign(), Viewer::table());
    CHECK(view.roster.at(table[1].id).name == "The beggar");
    CHECK(view.roster.at(table[1].id).arms.empty());
}

TEST_CASE("The recap tells the party's gains, and never another's, even once he is shown") {
    Table table = partyAndBeggar();
    table.play(buyAdvance(table[1].id, Stat::Body, "being a French spy"));
    table.play(showing(table[1].id));
    table.play(buyAdvance(table[1].id, Stat::Sense, "being a French spy"));
    table.play(awardXp(table[0].id, 2, "holding the bridge"));
    CHECK_SAYS(outputsForPlayers(table.campaign()).at("recap"), "[[Sgt Maguire]] gained 2 XP");
    CHECK_FALSE(theyRead(table, "French spy"));
}

TEST_CASE("A death reaches the players only once the GM confirms it") {
    Table table = partyAndBeggar();
    const CharacterId id = table[0].id;
    table.play(markWound(id, {"head"}, {0, 9}));
    table.play({"kill", [id](Campaign& campaign, Context& context) {
                    inCombat(campaign, context,
                             [id](const CombatDraft& draft) { draft.say("combat.dead", {id}); });
                }});
    CHECK_FALSE(theyRead(table, "dead"));
    CHECK(playersViewOf(table.campaign()).men.at(0).state == "down");
    CHECK_FALSE(dead(*characterFile(table.campaign(), id, {}).roster.all().front(), rules()));
    table.play(editCharacter(id, "confirm",
                             [](Character& c, const CharacterRules&) { c.condition.ruledDead = true; }));
    CHECK_SAYS(outputsForPlayers(table.campaign()).at("recap"), "died");
}

TEST_CASE("A link gives away neither a secret note's title nor a secret renaming") {
    Table table = partyAndBeggar();
    const CharacterId beggar = table[1].id;
    const auto plot = NoteId::random();
    table.play(addNote(plot, Note::Kind::Other, "Harcourt is the traitor"));
    const NoteId open = shownNote(
        table, "[[The beggar]] knows [[Harcourt is the traitor]], or [[Harcourt is the traitor|something]].");
    table.play(setReputationParty(table[0].id, table[0].reputations[0].id, "The beggar"));
    table.play(renaming(beggar, "Colonel Dubreton"));
    const std::string told = allTheyRead(table);
    CHECK_SAYS(told, "The beggar knows …, or something.");
    CHECK_FALSE(theyRead(table, "Dubreton"));
    CHECK_FALSE(theyRead(table, "traitor"));

    SECTION("nor when the note is edited") {
        const Directory directory = directoryOf(table.campaign());
        const std::string typed = textOf(bodyOf(*table.campaign().journal->find(open), directory), directory);
        CHECK_SAYS(typed, "[[Colonel Dubreton|The beggar]]");
        table.play(writeNote(open, &Note::body, typed));
        CHECK(allTheyRead(table) == told);
    }
    SECTION("nor when the secrets are deleted") {
        table.play(deleteNote(plot));
        table.play(removeCharacter(beggar));
        CHECK(allTheyRead(table) == told);
    }
    SECTION("until he is shown") {
        table.play(showing(beggar));
        CHECK(table[0].reputations[0].party == "Colonel Dubreton");
        CHECK(theyRead(table, "Colonel Dubreton knows"));
    }
}

TEST_CASE("Espionage against the players' Company is not on their screen") {
    Table table = partyAndBeggar();
    const auto ours = CompanyId::random();
    const auto theirs = CompanyId::random();
    table.play(addCompany(ours));
    table.play(addCompany(theirs));
    table.play(renameCompany(theirs, "The French", ""));
    table.play(editCompany(theirs, "show", [](Company& company) { company.shown = true; }));
    const auto spy = [&](CompanyId actor, CompanyId blocker) {
        const Venture venture{.action = {"espionage"},
                              .aim = {"secret"},
                              .actor = {.company = actor},
                              .blocker = {.company = blocker}};
        REQUIRE(table.document.perform(
            inCompanies("spy", [venture](const CompanyDraft& draft) { undertake(draft, venture); })));
        return playersViewOf(table.campaign()).lastResult;
    };
    CHECK(spy(theirs, ours).empty());
    CHECK_SAYS(spy(ours, theirs), "spy out a secret");
}

} // namespace

} // namespace hmr

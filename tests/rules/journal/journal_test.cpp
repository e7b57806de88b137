#include "rules/campaign/references.h"
#include "rules/combat/muster.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"
#include "rules/commands/companies.h"
#include "rules/commands/journal.h"
#include "rules/company/muster_roll.h"
#include "rules/journal/markdown.h"
#include "rules/papers/plain_text.h"
#include "support/catch.h"
#include "support/table.h"

#include <cstddef>
#include <string>
#include <vector>

namespace hmr {

namespace {

struct Notebook : Table {
    Notebook() : Table({soldier("sergeant", "Thomas Maguire"), soldier("private", "Abel Dobbs")}) {}

    NoteId add(const std::string& title, const std::string& text = {}) {
        const auto id = NoteId::random();
        play(addNote(id, Note::Kind::Place, title));
        play(writeNote(id, &Note::body, text));
        return id;
    }

    /// A key at a time, as the window does.
    void retitle(NoteId id, const std::string& title) {
        const std::string was = campaign().journal->find(id)->title;
        for (std::size_t length = 0; length <= title.size(); ++length) {
            play(renameNote(id, title.substr(0, length), was));
        }
    }

    std::string text(NoteId id) const {
        return textOf(campaign().journal->find(id)->body, directoryOf(campaign()));
    }

    std::size_t linksTo(const Target& target) const {
        return backlinks(*campaign().journal, target, directoryOf(campaign())).size();
    }
};

TEST_CASE("Links survive renaming, even through another's name") {
    Notebook book;
    book.add("Mill");
    const NoteId pond = book.add("Pond");
    const NoteId note = book.add("Orders", "See [[pond|the water]], [[Mill]] and [[Thomas Maguire]].");
    book.retitle(pond, "Millpond");
    book.play(editCharacter(book[0].id, "rename", [](Character& character, const CharacterRules&) {
        character.name = "Tom [the Elder]";
    }));
    CHECK(book.text(note) == "See [[Millpond|the water]], [[Mill]] and [[Tom (the Elder)]].");
    book.play(writeNote(note, &Note::body, book.text(note) + " More."));
    CHECK(book.linksTo(pond) == 1);
    CHECK(book.linksTo(book[0].id) == 1);
}

TEST_CASE("A man can be linked by the short name that the table uses") {
    Notebook book;
    const NoteId note = book.add("Orders", "[[Dobbs]] and [[Sgt Maguire]]");
    book.play(editCharacter(book[0].id, "break", [](Character& character, const CharacterRules&) {
        character.rank = RankId{"private"};
    }));
    CHECK(book.text(note) == "[[Dobbs]] and [[Thomas Maguire]]");
    CHECK(book.linksTo(book[1].id) == 1);
}

TEST_CASE("A link keeps its target when another takes the same name") {
    Notebook book;
    const NoteId note = book.add("Orders", "[[Abel Dobbs]]");
    const NoteId namesake = book.add("Abel Dobbs");
    book.play(writeNote(note, &Note::body, "Ask [[Abel Dobbs]]"));
    CHECK(book.linksTo(book[1].id) == 1);
    CHECK(book.linksTo(namesake) == 0);
}

TEST_CASE("A link written before its note leads there once it exists, and follows it") {
    Notebook book;
    const NoteId note = book.add("Orders", "Go to [[Braga]], not [[Bra]].");
    const NoteId town = book.add("");
    book.retitle(town, "Braga");
    CHECK(book.linksTo(town) == 1);
    book.retitle(town, "Chaves");
    CHECK(book.text(note) == "Go to [[Chaves]], not [[Bra]].");
}

TEST_CASE("A link may be spelt another way or name a heading, and keeps the heading through a renaming") {
    Notebook book;
    const NoteId town = book.add("Évora");
    for (const char* link : {"[[évora]]", "[[E\u0301VORA]]", "[[Évora#The gate]]", "[[évora#The gate|there]]",
                             "[[Évora\\|the town]]"}) {
        const std::size_t before = book.linksTo(town);
        book.add("Orders", link);
        CHECK(book.linksTo(town) == before + 1);
    }
    const NoteId note = book.add("Orders", "[[Évora#The gate\\|there]], [[Order#2]], [[Braga#The inn]]");
    const NoteId order = book.add("Order#2");
    const NoteId braga = book.add("Braga");
    book.retitle(town, "Beja");
    book.retitle(order, "Order #3");
    book.retitle(braga, "Chaves");
    CHECK(book.text(note) == "[[Beja#The gate\\|there]], [[Order #3]], [[Chaves#The inn]]");
}

TEST_CASE("A note's Markdown spells out whatever a viewer would lose or misread") {
    const auto written = [](const std::string& typed) {
        return markdownOf(Passage{typed}, Directory(), {.addressOf = [](const Piece&) { return "#there"; }});
    };
    CHECK(written("Ames\nBell\\\nCole \r\n\r\nDobbs") == "Ames  \nBell  \nCole\n\nDobbs");
    CHECK(written("> One\n> two\n- Left\n  flank\n- Right") == "> One  \n> two\n- Left  \n  flank\n- Right");
    CHECK(written("2*7 and 3*9, *quietly*") == "2\\*7 and 3\\*9, *quietly*");
    CHECK(written("<illegible>, 2 < 3, <https://a.example>") == "\\<illegible>, 2 < 3, <https://a.example>");
    CHECK(written("1809. A wet year") == "1809\\. A wet year");
    CHECK(written("1. Load\n\nWait.\n\n2. Fire\n3. Run") == "1. Load\n\nWait.\n\n2\\. Fire  \n3\\. Run");
    CHECK(written("Rum:\n|a|b|\n|-|-|\n|1||\n|2|3|") == "Rum:\n\n|a|b|\n|---|---|\n|1||\n|2|3|");
    CHECK(written("Halt![[Évora#The gate]]") == "Halt\\![Évora › The gate](#there)");
    CHECK(written("```\nunclosed") == "```\nunclosed\n```");
    for (const char* same : {"`[[a]] <b> 2*7`", "~~~\n[[a]]\n<b>\n~~~", "    <b>\n    2*7",
                             "Title\n---\nText", "1. a\n   - b\n\n   c\n2. d", "# One\ntwo"}) {
        CHECK(written(same) == same);
    }
}

TEST_CASE("An exported link leads to its own note's heading, whatever else has that title") {
    Notebook book;
    book.add("Orders", "# The mill\n[[the mill]], [[évora#The gate|the gate]], [[Dobbs]] and [[Nowhere]]");
    book.add("The mill");
    book.add("Évora");
    const std::string markdown = journalMarkdown(book.campaign(), Viewer::gm());
    CHECK_SAYS(markdown, "### The mill\n[the mill](#the-mill-1), [the gate](#evora), Dobbs and Nowhere");
    CHECK_SAYS(markdown, "<a id=\"the-mill-1\"></a>\n\n## The mill\n");
    CHECK_SAYS(markdown, "<a id=\"evora\"></a>\n\n## Évora\n");
}

TEST_CASE("Any text comes back from a note as it was typed") {
    DiceSource dice(3);
    const std::vector<std::string> bits{"[[",          "]]", "[",          "]",          "|",
                                        "\n",          " ",  "Abel Dobbs", "abel dobbs", "Dobbs",
                                        "Sgt Maguire", "x",  "é",          "#",          "\\"};
    const Notebook book;
    const Directory directory = directoryOf(book.campaign());
    Passage passage;
    for (int run = 0; run < 5000; ++run) {
        std::string typed;
        for (int length = dice.below(9); length > 0; --length) {
            typed += dice.pick(bits);
        }
        passage = rewritten(passage, typed, directory);
        REQUIRE(textOf(passage, directory) == typed);
    }
}

TEST_CASE(
    "Deleting a man who is in a fight, a Company, a Reputation and the journal says so, and can be undone") {
    Notebook book;
    const CharacterId maguire = book[0].id;
    const auto company = CompanyId::random();
    const NoteId note = book.add("Orders", "[[Thomas Maguire]]");
    book.play(inCombat("fight", [](const CombatDraft& draft) { startFight(draft, FightId::random()); }));
    book.play(addCompany(company));
    book.play(inCompanies("enrol", [&](const CompanyDraft& draft) { enrol(draft, company, maguire); }));
    book.play(setReputationParty(book[1].id, book[1].reputations.front().id, "Thomas Maguire"));
    book.play(editCharacter(maguire, "rename",
                            [](Character& character, const CharacterRules&) { character.name = "Tom"; }));
    CHECK(referencesTo(book.campaign(), maguire).size() == 4);
    const std::string before = bytesOf(book.campaign());
    book.play(removeCharacter(maguire));
    CHECK(book.text(note) == "[[Tom]]");
    CHECK(book.campaign().companies->front().members.front().name == "Tom");
    CHECK(storage::readCampaign(bytesOf(book.campaign())));
    book.document.undo();
    CHECK(bytesOf(book.campaign()) == before);
}

TEST_CASE("A picture stays in the file for as long as a note has it") {
    Notebook book;
    const NoteId note = book.add("Map", "Here.");
    const PictureId picture{std::string(64, 'a')};
    book.play(addPicture(note, &Note::body, picture, std::string("bytes"), "a [map]"));
    CHECK(book.text(note) == "Here.\n\n![a (map)](picture:aaaaaaaaaaaa)\n");
    book.play(writeNote(note, &Note::body, ""));
    CHECK(storage::readCampaign(bytesOf(book.campaign()))->campaign.pictures.size() == 1);
    book.play(removePicture(note, picture));
    CHECK(book.campaign().pictures.empty());
}

} // namespace

} // namespace hmr

#include "app/importing.h"
#include "rules/character/skills.h"
#include "storage/campaign/campaign_file.h"
#include "storage/exchange/roster_csv.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace hmr::storage {

namespace {

/// What the bytes would bring, written out again.
std::string taken(std::string_view bytes) {
    Table table;
    const auto intake = readRoster(bytes, table.campaign());
    if (!intake) {
        return "refused: " + intake.error().text();
    }
    table.play(app::takeIn(*intake));
    return writeRoster(table.campaign());
}

std::string utf16(std::u16string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char16_t unit : text) {
        bytes += {static_cast<char>(unit & 0xFF), static_cast<char>(unit >> 8)};
    }
    return bytes;
}

TEST_CASE("A roster as people really save it gives the same result as a clean one") {
    const std::string clean = taken("name,rank,body,Dodge\nJoão,Sergeant,3,2\nPike,Private,2,\n");
    CHECK_SAYS(clean, "João,Sergeant,,,3,");
    for (const std::string& bytes : std::vector<std::string>{
             "\xEF\xBB\xBFname,rank,body,Dodge\r\nJoão,Sergeant,3,2\r\nPike,Private,2,",
             "name;rank;body;Dodge\rJoão;Sergeant;3,0;2\rPike;Private;2;\r",
             utf16(u"name\trank\tbody\tDodge\r\nJoão\tSergeant\t3\t2\r\nPike\tPrivate\t2\t\r\n"),
             "```csv\nname,rank,body,Dodge\nJoão,Sergeant,3E+00,2\nPike,Private,2,\n```\n",
             "sep=|\nname|rank|body|Dodge\nJoão|Sergeant|3|2\nPike|Private|2|\n",
             "Men, 1809\n\nname,rank,body,Dodge\n,,,\nJoão,Sergeant,3,2\n\nPike,Private,2,\n,,,\n",
             "DODGE, Body ,NAME,Rank\n2d,3.0,\"João\",sgt\n0, 2 ,Pike,PRIVATE\n"}) {
        INFO(bytes);
        CHECK(taken(bytes) == clean);
    }
}

TEST_CASE("An ambiguous roster is refused whole, with its row and cause") {
    for (const auto& [bytes, place, cause] : std::vector<std::array<std::string, 3>>{
             {"name,body\nDobbs,3\nPike,lots\n", "row 3, body", "found “lots”"},
             {"name,body\nDobbs,2.5\n", "row 2, body", "a whole number"},
             {"name,body\nDobbs,3\n\ndobbs,2\n", "row 4", "also in row 2"},
             {"name,body,Body\nDobbs,3,2\n", "row 1", "two columns"},
             {"name,notes\nDobbs,tall, thin\n", "row 2", "more cells than the header"},
             {"name,notes\nDobbs,\"tall\nPike,thin\n", "row 2", "never closed"},
             {"name,body\nDobbs,3\nTotal,3\n", "row 3", "a row of totals"},
             {"name,body\n,3\n", "row 2", "no name"},
             {"name,rank\nDobbs,Emperor\n", "row 2, rank", "not a rank"},
             {"who,body\nDobbs,3\n", "refused", "headed “name”"},
             {"PK\x03\x04", "refused", "save it as CSV"}}) {
        CHECK_SAYS(taken(bytes), place);
        CHECK_SAYS(taken(bytes), cause);
    }
}

TEST_CASE("An exported roster comes back the same, and a cell like a formula stays text") {
    Character character = soldier("sergeant", "=HYPERLINK(\"x\")");
    character.notes = "-1, then \"two\";\nand a line";
    character.regiment = "'@home";
    character.gmNotes = "A spy";
    const std::string csv = writeRoster(Table({character}).campaign());
    CHECK_SAYS(csv, "\"'=HYPERLINK(");
    CHECK_SAYS(csv, "\"'-1, then");
    CHECK(csv.find("A spy") == std::string::npos);
    CHECK(taken(csv) == csv);
    const auto back = readRoster(csv, Table().campaign());
    REQUIRE(back);
    CHECK(back->characters.at(0).name == character.name);
    CHECK(back->characters.at(0).notes == character.notes);
    CHECK(back->characters.at(0).regiment == character.regiment);
}

TEST_CASE("The preview warns of a surname that would make a second man") {
    const Table table({soldier("private", "Abel Dobbs")});
    const auto intake = readRoster("name\nDobbs\n", table.campaign());
    REQUIRE(intake);
    CHECK(intake->checks ==
          std::vector<std::string>{"Dobbs would be someone new, beside Private Abel Dobbs"});
}

TEST_CASE("A name that the campaign has is updated only in the columns given, and one undo restores it") {
    Table table({soldier("private", "Dobbs")});
    const Character before = table[0];
    const auto intake = readRoster("name,body,shoe size\nDobbs,5,9\n", table.campaign());
    REQUIRE(intake);
    CHECK(intake->leftOut == std::vector<std::string>{"The column “shoe size”"});
    table.play(app::takeIn(*intake));
    CHECK(table.campaign().roster.all().size() == 1);
    CHECK(table[0].stat(Stat::Body) == 5);
    CHECK(table[0].skills == before.skills);
    table.document.undo();
    CHECK(table[0] == before);
}

std::string rosterInput(const std::string& name) {
    return contentsOf(app::Path(HMR_TESTS_FOLDER) / "inputs" / ("roster-" + name));
}

std::vector<Character> rosterRows(const std::string& bytes, const Campaign& campaign = Table().campaign()) {
    const auto intake = readRoster(bytes, campaign);
    INFO((intake ? "" : intake.error().text()));
    REQUIRE(intake);
    return intake->characters;
}

TEST_CASE("Capitals, accents or a rank in front update the known character, who keeps his own spelling") {
    const Campaign sample = sampleCampaign();
    std::vector<std::string> updated;
    for (const char* file : {"accent-capitals.csv", "accent-decomposed.csv", "near-names.csv"}) {
        for (const Character& character : rosterRows(rosterInput(file), sample)) {
            CHECK(sample.roster.find(character.id) != nullptr);
            updated.push_back(fmt::format("{} {}", character.name, character.stat(Stat::Body)));
        }
    }
    CHECK(updated == std::vector<std::string>{"Inês de Sampaio 4", "Armand Lefèvre 5", "Thomas Maguire 5",
                                              "Inês de Sampaio 5"});
}

TEST_CASE("Either apostrophe names the one O’Hara") {
    Table table(rosterRows(rosterInput("apostrophe-1.csv")));
    table.play(app::takeIn(*readRoster(rosterInput("apostrophe-2.csv"), table.campaign())));
    CHECK(table.campaign().roster.all().size() == 1);
    CHECK(table[0].stat(Stat::Body) == 4);
}

TEST_CASE("A name that could be two men is refused with its row and both of them") {
    const Table table({soldier("sergeant", "Thomas Maguire"), soldier("sergeant", "Sean Maguire"),
                       soldier("private", "Thomas Maguire")});
    CHECK_SAYS(readRoster("name\nAmes\nSgt Maguire\n", table.campaign()).error().text(),
               "row 3: “Sgt Maguire” could be Sergeant Thomas Maguire or Sergeant Sean Maguire");
    CHECK_SAYS(readRoster("name\nThomas Maguire\n", table.campaign()).error().text(),
               "Sergeant Thomas Maguire or Private Thomas Maguire");
    CHECK(rosterRows("name,rank\nThomas Maguire,Pte\n", table.campaign()).at(0).id == table[2].id);
    CHECK_SAYS(readRoster("name\nSean Maguire\nSjt SEÁN MAGUIRE\n", table.campaign()).error().text(),
               "also in row 2");
    CHECK_SAYS(taken("name\nPatrick O'Hara\nSgt Patrick O’Hara\n"), "also in row 2");
}

TEST_CASE("A rank in front of a new name is his rank, and in front of a known one changes nothing") {
    const auto fresh = rosterRows("name\nSjt. Smith\nPte Smith\nMr Bennet\n");
    CHECK(fresh.at(0).name == "Smith");
    CHECK(fresh.at(0).rank == RankId{"sergeant"});
    CHECK(fresh.at(1).rank == RankId{"private"});
    CHECK(fresh.at(2).name == "Mr Bennet");
    CHECK_FALSE(fresh.at(2).rank);

    const Table table({soldier("private", "Abel Dobbs")});
    const auto intake = readRoster("name\nCaptain Abel Dobbs\n", table.campaign());
    CHECK(intake->characters.at(0) == table[0]);
    CHECK_SAYS(intake->checks.at(0), "taken to be Private Abel Dobbs, whose rank is not changed");
}

TEST_CASE("A roster may use British spellings and the army’s words for ranks") {
    const Character ames = rosterRows(rosterInput("british-spelling.csv")).at(0);
    CHECK(trainingIn(ames, {{"vigor"}, {}}).level == 2);
    CHECK(trainingIn(ames, {{"scrutinize"}, {}}).level == 2);
    CHECK(ames.stat(Stat::Coordination) == 3);
    CHECK(rosterRows(rosterInput("rank-rifleman.csv")).at(0).rank == RankId{"private"});
    CHECK(shortName(rosterRows(rosterInput("suffix-jr.csv")).at(0), rules()) == "Sgt Smith");
    CHECK(taken("name,Language (French),student of law,Sword\nAmes,2d10,1,3\n") ==
          taken("name,Language: French,Student of law,Weapon: Sword\nAmes,2,1,3\n"));
    CHECK_SAYS(taken("name,Vigor,Vigour\nAmes,1,2\n"), "two columns");
}

TEST_CASE("Quotation marks that do not enclose a whole cell are part of it") {
    const Character ames = rosterRows(rosterInput("leading-quote.tsv")).at(0);
    CHECK(ames.name == "\"Deadeye\" Ames");
    CHECK(ames.notes == "\"Never again\" is his motto");
    CHECK(rosterRows("name,notes\nAmes,\"Never, ever\" he says\n").at(0).notes == "\"Never, ever\" he says");
    CHECK_SAYS(taken("name,notes\nAmes,\"tall\n\"Deadeye\" Pike,thin\n"), "row 2: a quotation mark");
}

TEST_CASE("A Markdown table is a roster") {
    const auto rows = rosterRows(rosterInput("markdown-table.txt"));
    REQUIRE(rows.size() == 1);
    CHECK(rows[0].name == "Ames");
    CHECK(rows[0].notes == "tall");
    CHECK(taken("# The men\r\n\r\n**Name** | Notes\r\n:--- | ---:\r\n**Ames** | \"tall\" \\| thin\r\n") ==
          taken("name,notes\nAmes,\"\"\"tall\"\" | thin\"\n"));
}

TEST_CASE("A column with no heading is listed if anything is in it") {
    CHECK(readRoster("name,,body,\nAmes,x,2,\nPike,y,2,\n", Table().campaign())->leftOut ==
          std::vector<std::string>{"Column 2, which has no heading"});
}

TEST_CASE("A name that is wrapped in its cell or padded with a NUL is one line") {
    using namespace std::string_literals;
    CHECK(taken("name,body\n\"Will\nTanner\0\",３\n"s) == taken("name,body\nWill Tanner,3\n"));
}

} // namespace

} // namespace hmr::storage

#include "app/importing.h"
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
    CHECK(app::describe(*intake, table.campaign()).back() ==
          "Check: Dobbs would be someone new, beside Abel Dobbs");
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

} // namespace

} // namespace hmr::storage

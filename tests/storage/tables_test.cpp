#include "app/importing.h"
#include "core/dice_source.h"
#include "rules/character/advantages.h"
#include "rules/papers/papers.h"
#include "rules/papers/reference.h"
#include "storage/tables/amend.h"
#include "storage/tables/table_editor.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace hmr::storage {

namespace {

TEST_CASE("A bad table is refused with its place and cause, and the rules in force stay") {
    Table table({soldier("private", "Dobbs")});
    const std::string before = bytesOf(table.campaign());
    for (const auto& [name, row, patch, words] : std::vector<std::array<std::string, 4>>{
             {"weapons", "billhook", R"({"killing": "lots"})", "weapons.billhook.killing"},
             {"weapons", "billhook", R"({"skills": ["juggling"]})", "juggling"},
             {"weapons", "billhook", R"({"colour": "red"})", "no such field"},
             {"weapons", "pike_staff", R"({"skills": ["fight"]})", "weapons.pike_staff"},
             {"advantages", "fearless", R"({"costs": [3, 1]})", "never fall"},
             {"costs", "figures", R"({"budgets": []})", "at least one budget"},
             {"wines", "port", "{}", "no such table"}}) {
        const Status done =
            table.document.perform(app::adoptRules({.tables = {{name, {{row, {patch}}}}}}, "edit"));
        REQUIRE_FALSE(done);
        CHECK_SAYS(done.error().text(), words);
        CHECK(bytesOf(table.campaign()) == before);
    }
}

TEST_CASE("A row that somebody has cannot be deleted, but can be hidden") {
    Table table({soldier("private", "Dobbs")});
    const auto weapons = [&] { return TableEditor("weapons", table.campaign().rules); };
    table.play(app::adoptRules({.tables = weapons().add("own_hook", "billhook")}, "add"));
    Character armed = table[0];
    armed.arms.push_back({ArmId::random(), {"own_hook"}});
    table.play(app::takeIn(Intake{.characters = {armed}, .house = table.campaign().rules.house()}));
    const Status deleted =
        table.document.perform(app::adoptRules({.tables = weapons().restore("own_hook")}, "delete"));
    REQUIRE_FALSE(deleted);
    CHECK_SAYS(deleted.error().text(), "Dobbs has “Billhook");
    table.play(app::adoptRules({.tables = weapons().toggleRetired("own_hook")}, "hide"));
    CHECK(weapons().rows().back().retired);
    CHECK(table[0].arms.back().weapon.text() == "own_hook");
}

TEST_CASE("An Advantage's words follow its dice") {
    const TableEditor editor("advantages", *rulesFrom({}));
    const auto fields = editor.fieldsOf("born_for_battle");
    const auto edits = editor.set("born_for_battle", byId(fields, std::string("/bonuses/0/dice")), "3");
    REQUIRE(edits);
    const RulesInForce changed = *rulesFrom({.tables = *edits});
    CHECK(effectOf(Advantage{{"born_for_battle"}}, changed->character) == "+3d to obey orders in a fight");
}

TEST_CASE("Whatever is done in the editors, the campaign stays sound, prints, and reopens the same") {
    DiceSource dice(1809);
    const std::vector<std::string> typed{"", "0", "2", "-1", "99999", "W+1", "1, 3", "<b>é</b>"};
    app::Document document(sampleCampaign());
    int accepted = 0;
    for (int step = 0; step < 240; ++step) {
        const TableEditor editor(dice.pick(TableEditor::tables()).id, document.campaign().rules);
        const std::string row = dice.pick(editor.rows()).id;
        const TableEditor::Field field = dice.pick(editor.fieldsOf(row));
        INFO("step " << step << ": " << row << field.id);
        const int kind = editor.hasRows() ? dice.below(10) : 9;
        const Result<TableEdits> edits =
            kind == 0   ? editor.add(fmt::format("own_{}", step), std::nullopt)
            : kind == 1 ? editor.add(fmt::format("own_{}", step), row)
            : kind == 2 ? editor.toggleRetired(row)
            : kind == 3 ? editor.restore(row)
                        : editor.set(row, field,
                                     field.options.empty() ? dice.pick(typed) : dice.pick(field.options).id);
        accepted += edits && document.perform(app::adoptRules({.tables = *edits}, "edit")) ? 1 : 0;
        if (step % 20 == 19) {
            const Campaign& campaign = document.campaign();
            const auto reopened = readCampaign(bytesOf(campaign));
            REQUIRE(reopened);
            CHECK(bytesOf(reopened->campaign) == bytesOf(campaign));
            CHECK_FALSE(gmScreen(campaign).sheets.empty());
            CHECK(partySheets(campaign).sheets.size() == 5);
        }
    }
    CHECK(accepted > 120);
}

TEST_CASE("The reference has every figure filled in, from the rules in force") {
    const auto everything = [](const RulesInForce& rules) {
        std::string text;
        for (const RuleText& rule : rules->reference) {
            text += textOf(rule, rules) + "\n";
        }
        return text;
    };
    const RulesInForce printed = *rulesFrom({});
    CHECK(everything(printed).find_first_of("{}") == std::string::npos);
    CHECK(everything(printed).find("37") == std::string::npos);
    CHECK_SAYS(everything(*rulesFrom({.tables = {{"costs", {{"figures", {R"({"stat_cost": 37})"}}}}}})),
               "37");
    CHECK(ruleFor("Brown Bess", printed).table == RuleTable::Weapons);
    CHECK(ruleFor("Born for Battle", printed).table == RuleTable::Advantages);
}

} // namespace

} // namespace hmr::storage

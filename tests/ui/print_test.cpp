#include "app/importing.h"
#include "core/text.h"
#include "rules/commands/battles.h"
#include "rules/commands/careers.h"
#include "rules/commands/realms.h"
#include "rules/commands/warbands.h"
#include "rules/journal/markdown.h"
#include "rules/papers/papers.h"
#include "rules/regiment/reports.h"
#include "storage/campaign/campaign_file.h"
#include "support/catch.h"
#include "ui/print/jobs.h"
#include "ui/print/journal_report.h"
#include "ui/print/markdown_blocks.h"
#include "ui/print/print_dialog.h"
#include "ui/print/printing.h"
#include "ui/user.h"
#include "ui/widgets/theme.h"

#include <QBuffer>
#include <QImage>
#include <QPageSize>
#include <QRegularExpression>
#include <QSize>
#include <QString>
#include <QStringList>
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace hmr::ui {

namespace {

std::string printed(const Report& report, QPageSize::PageSizeId paper = QPageSize::A4) {
    const Scratch scratch;
    REQUIRE(writePdf(report, paper, textOf(scratch / "out.pdf")));
    return textOfPdf(scratch / "out.pdf");
}

/// Returns the text with each run of spaces made one.
std::string squeezed(const std::string& text) {
    return utf8(
        qt(text).replace(QRegularExpression(" +"), " ").replace(QRegularExpression(" ?\n\\s*"), "\n"));
}

long pagesIn(const std::string& text) {
    return std::ranges::count(text, '\f');
}

TEST_CASE("Each sample character and the blank sheet take one page, without GM notes") {
    const Campaign sample = storage::sampleCampaign();
    for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
        const std::string text = printed(partySheets(sample), paper);
        CHECK(pagesIn(text) == 5);
        CHECK_SAYS(text, "officers’ mess");
        CHECK_SAYS(text, "From Fermanagh");
        CHECK(text.find("stopped payment") == std::string::npos);
        CHECK(pagesIn(printed(blankSheetReport(sample), paper)) == 1);
    }
}

TEST_CASE("Lists of any length run on with nothing clipped and no empty page") {
    for (const int entries : {0, 1, 4, 9, 17, 33, 60}) {
        Character character =
            soldier("private", "A name that goes on and on far past the room that a sheet has for it Zname");
        std::vector<std::string> markers{"Zname"};
        const auto marked = [&](std::string_view kind, int index) {
            return markers.emplace_back(fmt::format("Z{}{}z", kind, index));
        };
        for (int index = 0; index < entries; ++index) {
            character.skills.push_back({{{"student"}, "A long subject " + marked("s", index)}, 1});
            character.reputations.push_back(
                {.id = ReputationId::random(),
                 .nature = "Thought of in a great many words by all " + marked("r", index),
                 .party = marked("p", index),
                 .rating = 6});
            character.problems.push_back({.detail = "Trouble " + marked("t", index)});
            character.arms.push_back({.weapon = {"smallsword"}});
            character.kit += " a thing " + marked("k", index);
            character.notes += "\nA line " + marked("n", index);
        }
        for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
            INFO(entries << " entries");
            const Scratch scratch;
            REQUIRE(writePdf(partySheets(Table({character}).campaign()), paper, textOf(scratch / "out.pdf")));
            // Only what is inside the paper's margins counts.
            const QSize size = QPageSize(paper).sizePoints();
            const QString text =
                qt(runProgram("pdftotext",
                              {"-layout", "-x", "30", "-y", "30", "-W", QString::number(size.width() - 60),
                               "-H", QString::number(size.height() - 82), textOf(scratch / "out.pdf"), "-"})
                       .out);
            for (const std::string& marker : markers) {
                CHECK_SAYS(utf8(text), marker);
            }
            CHECK(text.count("Smallsword") == entries);
            for (const QString& page : text.chopped(1).split('\f')) {
                CHECK(page.contains(QRegularExpression("[a-z]")));
            }
        }
    }
}

TEST_CASE("Names outside Latin-1, and names like markup, come back out of the PDF") {
    Character character = soldier("private", "João Łączyński Багратион");
    character.kit = "<b>rifle</b> & Łączyński Багратион";
    const std::string text = printed(partySheets(Table({character}).campaign()));
    CHECK_SAYS(text, "João Łączyński Багратион");
    CHECK_SAYS(text, character.kit);
}

TEST_CASE("Both themes print the same picture") {
    const Scratch scratch;
    for (const PrintJob& job : printJobs()) {
        const auto picture = [&](Theme theme) {
            applyTheme(theme);
            REQUIRE(writePdf(paperOf(job, storage::sampleCampaign()), QPageSize::A4,
                             textOf(scratch / "out.pdf")));
            return runProgram("pdftoppm", {"-r", "40", textOf(scratch / "out.pdf")}).out;
        };
        INFO(utf8(job.name));
        const std::string dark = picture(Theme::Dark);
        CHECK(dark.size() > 100'000);
        CHECK((dark == picture(Theme::Light)));
    }
}

TEST_CASE("The GM's screen takes two pages, and the journal keeps its secrets unless asked") {
    const Campaign sample = storage::sampleCampaign();
    for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
        CHECK(pagesIn(printed(gmScreen(sample), paper)) == 2);
        CHECK(pagesIn(printed(partySummary(sample), paper)) == 1);
        CHECK(pagesIn(printed(blankSkirmishTracker(sample), paper)) == 1);
    }
    CHECK(printed(paperOf(byId(printJobs(), "journal"), sample)).find("For the GM alone") ==
          std::string::npos);
    CHECK_SAYS(printed(journalReport(sample, true)), "For the GM alone");
    CHECK_SAYS(squeezed(printed(journalReport(sample, true))), "• 2. The mill");
    CHECK_SAYS(printed(blankSkirmishTracker(sample)), "An exchange†");
}

std::vector<Report::Block> blocksOf(const std::string& typed, const Pictures& pictures = {}) {
    std::vector<Report::Block> blocks;
    addMarkdown(blocks, markdownOf(Passage{typed}, Directory()), pictures);
    return blocks;
}

TEST_CASE("The printed journal keeps a note's lines, cells, ticks and links") {
    const auto loaded = storage::readCampaign(contentsOf(HMR_TESTS_FOLDER "/inputs/journal-markdown.hmr"));
    const std::string text = printed(journalReport(loaded->campaign, true));
    for (const char* words : {"Sentries tonight:\nAmes\nBell\nCole\n", "Man Loaves Rum\nAmes 2 1\nBell 3\n",
                              "☒ Find the ford\n☐ Burn the bridge", "Évora › The gate, the gate",
                              "the town 3", "2*7 and 3*9. Signed <illegible>"}) {
        CHECK_SAYS(squeezed(text), words);
    }
}

TEST_CASE("Empty cells keep their places on paper, and words keep their marks") {
    const auto table = std::get<Report::Table>(blocksOf("|a|b|c|d|\n|-|-|-|-:|\n|Bell| | |~~3~~|").at(0));
    CHECK(plainText(table.rows.at(1).at(1).spans).empty());
    CHECK(plainText(table.rows.at(1).at(2).spans).empty());
    CHECK(table.rows.at(1).at(3).spans == std::vector<Span>{{.text = "3", .struck = true}});
    CHECK(table.columns.at(3).alignRight);
    CHECK(std::get<Report::Paragraph>(blocksOf("_a_ __b__ `c`").at(0)).spans ==
          std::vector<Span>{{.text = "a", .italic = true},
                            {" "},
                            {"b", Span::Style::Strong},
                            {" "},
                            {.text = "c", .fixedPitch = true}});
}

TEST_CASE("Lists and quotes keep their depth and numbers on paper, around line breaks and code") {
    std::string outline;
    for (const Report::Block& block :
         blocksOf("1. Load\n   and prime\n   - Powder\n2. Call\n   ```\n   one\n   two\n   ```\n"
                  "3. Fire\n\n> Said\n> > Twice\n\n7. Run")) {
        const auto& paragraph = std::get<Report::Paragraph>(block);
        outline += fmt::format("{}:{}{}|", paragraph.indent, paragraph.marker, plainText(paragraph.spans));
    }
    CHECK(outline ==
          "1:1.Load\u2028and prime|2:•Powder|1:2.Call|1:one|1:two|1:3.Fire|1:Said|2:Twice|0:7. Run|");
}

TEST_CASE("A table that runs on to another page is headed again there") {
    std::string typed = "|Man|Rum|\n|-|-|";
    for (int row = 0; row < 60; ++row) {
        typed += "\n|Ames|1|";
    }
    const Report::Sheet sheet{.bands = {{{1, blocksOf(typed + "\n# After")}}}};
    const QString text = qt(squeezed(printed({"Rum", {sheet}})));
    CHECK(text.count("Man Rum") == 2);
    CHECK(text.count("Ames 1") == 60);
    CHECK(text.contains("\nAfter"));
}

TEST_CASE("A picture prints once, whatever its caption") {
    const Pictures pictures{{PictureId{std::string(64, 'a')}, std::string("bytes")}};
    for (const std::string caption : {"", "IMG\\_20\\_1", "the *old* mill"}) {
        CHECK(blocksOf("![" + caption + "](picture:aaaaaaaaaaaa)", pictures).size() == 1);
    }
}

TEST_CASE("The printed Army List gives the King's Own 3+ at level 4, as the rule does") {
    const Campaign sample = storage::sampleCampaign();
    const std::string text = squeezed(printed({"The Army List", {armyListSheet(armyOf(sample))}}));
    CHECK_SAYS(text, "King’s Own 5+ at level 1, 4+ at 2 ");
    CHECK_SAYS(text, "King’s Own 5+ 4+ 4+ 3+ 3+ 2+ 2+ 1+ 1+");
    CHECK_SAYS(text, "Coldstream Guards — — — — — — 5+ 5+ 4+ 4+");
}

TEST_CASE("A brigade card counts the nation in a unit's morale, as the screen does, and not its hits") {
    Campaign campaign = storage::sampleCampaign();
    const auto& powers = campaign.rules->battle.powers;
    const auto steady = std::ranges::find(powers, 1, &PowerInfo::infantryMorale);
    campaign.battles.edit([&](std::vector<Battle>& battles) {
        std::vector<Unit>& units = battles.at(0).units;
        units = {
            {.id = units[0].id, .brigade = units[0].brigade, .power = steady->id, .figures = 12, .hits = 6}};
    });
    const int usual = campaign.rules->battle.figures.morale.at(static_cast<std::size_t>(Mettle::Regular));
    CHECK_SAYS(squeezed(printed(brigadePapers(campaign))), fmt::format("Regular {}+", usual - 1));
}

std::string name(int index) {
    return fmt::format("João Багратион <b> Z{}z", index);
}

void checkRunsOn(const Report& report, int entries) {
    for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
        // Headings are set in capitals.
        const QString text = qt(printed(report, paper)).toLower();
        INFO(report.title << ", " << entries << " entries");
        CHECK((text.contains("joão") && text.contains("багратион") && text.contains("<b>")));
        for (int index = 0; index < entries; ++index) {
            CHECK(text.contains(QString("z%1z").arg(index)));
        }
        for (const QString& page : text.chopped(1).split('\f')) {
            CHECK(page.trimmed().count('\n') > 1);
        }
    }
}

TEST_CASE("The companion games' papers run on with nothing clipped, no empty page, and any name") {
    Campaign campaign = storage::sampleCampaign();
    const RegimentRules& army = campaign.rules->regiment;
    int added = 0;
    for (const int entries : {1, 17, 60}) {
        for (; added < entries; ++added) {
            const auto addOneLikeTheFirst = [&](auto& rows) {
                rows.push_back(rows.front());
                rows.back().id = decltype(rows.back().id)::random();
                rows.back().name = name(added);
            };
            campaign.battles.edit(
                [&](std::vector<Battle>& battles) { addOneLikeTheFirst(battles.at(0).units); });
            campaign.warbands.edit(
                [&](Warbands& warbands) { addOneLikeTheFirst(warbands.lists.at(0).heroes); });
            campaign.theatre.edit([&](Theatre& theatre) { addOneLikeTheFirst(theatre.corps); });
            campaign.army.edit([&](Army& listed) {
                listed.officers.push_back({OfficerId::random(), name(added), army.regiments.front().id,
                                           army.names.lastSubaltern, campaign.clock.now});
            });
        }
        for (const Report& report : {brigadePapers(campaign), warbandPapers(campaign), realmPapers(campaign),
                                     Report{"The Army List", {armyListSheet(armyOf(campaign))}}}) {
            checkRunsOn(report, entries);
        }
    }
}

TEST_CASE("Every paper runs on with nothing clipped, no empty page, and any name") {
    for (const int entries : {1, 17, 60}) {
        std::vector<Character> party;
        HouseRules house;
        Journal journal;
        Company company{.id = CompanyId::random(), .name = "Łączyński’s"};

        for (int index = 0; index < entries; ++index) {
            party.push_back(soldier("private", name(index)));
            company.members.push_back({.id = MemberId::random(), .name = name(index)});
            journal.notes.emplace_back(
                Note{.id = NoteId::random(), .title = "A note", .body = {name(index)}});
            house.tables["weapons"][fmt::format("own_{}", index)] = {
                fmt::format(R"({{"name": "{}", "skills": ["fight"], "killing": "W"}})", name(index))};
        }
        Table table(party);
        table.play(app::takeIn(storage::Intake{.companies = {company}, .house = house}));
        Campaign campaign = table.campaign();
        campaign.journal = journal;
        for (const Report& report : {gmScreen(campaign), partySummary(campaign), companySheets(campaign),
                                     journalReport(campaign, true)}) {
            checkRunsOn(report, entries);
        }
    }
}

TEST_CASE("The printed muster roll marks a dead man, and for the players only once his death is confirmed") {
    const Character dobbs = soldier("private", "Abel Dobbs");
    Table table({dobbs});
    table.play(app::takeIn(
        storage::Intake{.companies = {{.id = CompanyId::random(), .name = "Ours", .players = true}}}));
    table.make(
        {{Game::Company, table.campaign().companies->front().id, "muster"}, "company.enrol", dobbs.id});
    table.play(markWound(dobbs.id, {"head"}, {0, 4}));
    const Scratch scratch;
    const auto marked = [&](const Viewer& reader) {
        REQUIRE(writePdf(companySheets(viewFor(table.campaign(), reader)), QPageSize::A4,
                         textOf(scratch / "roll.pdf")));
        return textOfPdf(scratch / "roll.pdf").find("private; dead") != std::string::npos;
    };
    CHECK(marked(Viewer::gm()));
    CHECK_FALSE(marked(Viewer::table()));
    table.make({Game::Table, "care.confirm_death", dobbs.id, true});
    CHECK(marked(Viewer::table()));
}

TEST_CASE("A campaign that has moved still prints its pictures") {
    const Scratch scratch;
    const QString out = textOf(scratch / "out.pdf");
    const QString file = textOf(scratch.write("moved.hmr", bytesOf(storage::sampleCampaign())));
    REQUIRE(runProgram(HMR_APP, {"--print", "gm-journal", "--out", out, file}).code == 0);
    CHECK_SAYS(runProgram("pdfimages", {"-list", out}).out, " image ");
}

TEST_CASE("The program prints with no display, and refuses bad files and bad usage") {
    const Scratch scratch;
    const QString out = textOf(scratch / "out.pdf");
    const QString file = textOf(scratch.write("war.hmr", bytesOf(storage::sampleCampaign())));
    CHECK(runProgram(HMR_APP, {"--print", "blank", "--out", out, "--paper", "letter"}).code == 0);
    CHECK_SAYS(runProgram("pdfinfo", {out}).out, "612 x 792");
    CHECK(runProgram(HMR_APP, {"--print", "sheets", "--out", out, file}).code == 0);
    CHECK_SAYS(textOfPdf(scratch / "out.pdf"), "Sergeant Thomas Maguire");
    const Finished bad =
        runProgram(HMR_APP, {"--print", "sheets", "--out", out, textOf(scratch.write("bad.hmr", "{"))});
    CHECK(bad.code == 1);
    CHECK(std::ranges::count(bad.err, '\n') == 1);
    CHECK(runProgram(HMR_APP, {"--print", "blank", "--out", textOf(scratch / "nowhere/out.pdf")}).code == 1);
    for (const QStringList& words : {QStringList{"--print", "banner", "--out", out},
                                     {"--print", "blank"},
                                     {"--print", "sheets", "--out", out},
                                     {"--print", "sheets", "--out", file, file},
                                     {"--loud"}}) {
        CHECK(runProgram(HMR_APP, words).code == 2);
    }
    CHECK_SAYS(runProgram(HMR_APP, {"--help"}).out, "--print WHAT");
}

TEST_CASE("A heading is printed wherever the page breaks") {
    Report report;
    constexpr int headings = 300;
    std::vector<Report::Block> blocks;
    for (int number = 0; number < headings; ++number) {
        blocks.emplace_back(Report::Heading{fmt::format("Scene {} here", number)});
        blocks.insert(blocks.end(), number % 2, Report::Lines{1});
        blocks.insert(blocks.end(), 1 + number % 7, Report::Paragraph{{{"Text"}}, true});
    }
    report.sheets.push_back({.bands = {{{1, blocks}}}});
    CHECK(qt(printed(report)).count("scene", Qt::CaseInsensitive) == headings);
}

} // namespace

} // namespace hmr::ui

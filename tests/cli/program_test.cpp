#include "cli/program.h"
#include "support/catch.h"
#include "support/table.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace hmr::cli {

namespace {

struct Ran {
    int code = 0;
    std::string out;
    std::string err;

    nlohmann::json json() const { return nlohmann::json::parse(out); }
};

Ran run(const std::vector<std::string>& words) {
    std::ostringstream out;
    std::ostringstream err;
    const int code = runProgram(words, out, err);
    return {code, out.str(), err.str()};
}

TEST_CASE("hmr roll is the same for a seed, and sets its Master Die well") {
    CHECK(run({"roll", "4d", "--seed", "5489", "--json"}).out ==
          "{\"faces\":[1,1,3,9],\"sets\":[[2,1]],\"success\":true}\n");
    CHECK(run({"roll", "4", "--seed=5489", "--difficulty", "2", "--json"}).json().at("success") == false);
    CHECK(run({"roll", "4D+MD", "--seed", "5489", "--difficulty", "2", "--json"}).json().at("sets").dump() ==
          "[[2,9],[2,1]]");
    CHECK(run({"roll", "14", "--json"}).json().at("faces").size() == 10);
}

TEST_CASE("hmr make is the same for a seed, and with --into adds to the campaign") {
    for (const char* what : {"mission", "person", "place"}) {
        const Ran made = run({"make", what, "--seed", "7"});
        CHECK(made.out.starts_with("# "));
        CHECK(made.out == run({"make", what, "--seed", "7"}).out);
        CHECK(made.out != run({"make", what, "--seed", "8"}).out);
    }
    CHECK(run({"make", "tea"}).code == 2);
    const Scratch scratch;
    const std::string file =
        scratch.write("war.hmr", bytesOf(Table({soldier("private", "Abel Dobbs")}).campaign())).string();
    CHECK_SAYS(run({"make", "mission", "--seed", "7", "--into", file}).out, "the forecast gave the party");
    CHECK(run({"check", file, "--json"}).json().at("characters").size() == 4);
}

TEST_CASE("hmr import takes a roster whole or not at all, and hmr export gives it back") {
    const Scratch scratch;
    const std::string file = (scratch / "war.hmr").string();
    const auto import = [&](std::string_view rows) {
        return run({"import", scratch.write("men.csv", rows).string(), "--into", file});
    };
    CHECK_SAYS(import("name;body\nHagman;4\n").out, "Hagman");
    const std::string before = contentsOf(file);
    const Ran bad = import("name,body\nCooper,3\nPerkins,x\n");
    CHECK(bad.code == 1);
    CHECK_SAYS(bad.err, "men.csv");
    CHECK_SAYS(bad.err, "row 3, body");
    CHECK(contentsOf(file) == before);
    CHECK_SAYS(run({"export", file, "--as", "csv"}).out, "Hagman,,,,4,");
    CHECK_SAYS(run({"export", file, "--as", "text"}).out, "Body 4");
    CHECK(run({"export", file, "--as", "pdf"}).code == 2);
    CHECK(run({"import", file}).code == 2);
    REQUIRE(
        run({"import", scratch.write("spy.csv", "name\nDubois\n"), "--into", file, "--outside-party"}).code ==
        0);
    CHECK(app::openFile(file)->loaded.campaign.roster.party().size() == 1);
}

TEST_CASE("hmr import lists each change, backs up, and leaves a clash to --prefer") {
    const Scratch scratch;
    const std::string before = bytesOf(storage::sampleCampaign());
    const std::string file = scratch.write("war.hmr", before).string();
    const std::string inputs = HMR_TESTS_FOLDER "/inputs/";
    const Ran clash = run({"import", inputs + "player-copied.hmrchar", "--into", file});
    CHECK(clash.code == 1);
    CHECK_SAYS(clash.err, "renamed Bob Smith, or is this another man?");
    CHECK(contentsOf(file) == before);

    const Ran bought = run({"import", inputs + "player-bought-at-home.hmrchar", "--into", file});
    CHECK_SAYS(bought.out, "Parry: 2 → 3");
    CHECK_SAYS(bought.out, "-3: Parry 3");
    CHECK(contentsOf(app::Backups(app::stateFolder() / "backups").of(file).at(1).path) == before);

    CHECK(run({"import", inputs + "player-copied.hmrchar", "--into", file, "--prefer", "campaign"}).code ==
          0);
    CHECK_SAYS(run({"check", file}).out, "Edmund Ashworth");
    CHECK_SAYS(run({"check", file}).out, "Bob Smith");
    CHECK(run({"import", file, "--into", file, "--prefer", "mine"}).code == 2);
}

TEST_CASE("Imports that run at once all arrive") {
    const Scratch scratch;
    const std::string file = scratch.write("war.hmr", bytesOf(Table().campaign())).string();
    std::vector<std::thread> imports;
    for (const std::string name : {"Ames", "Bell", "Cole", "Dunn"}) {
        imports.emplace_back([file, roster = scratch.write(name + ".csv", "name\n" + name).string()] {
            run({"import", roster, "--into", file});
        });
    }
    std::ranges::for_each(imports, &std::thread::join);
    CHECK(run({"check", file, "--json"}).json().at("characters").size() == 4);
}

TEST_CASE("An export that is cut short exits 1") {
    const Scratch scratch;
    std::ostream full(nullptr);
    std::ostringstream err;
    CHECK(runProgram({"export", scratch.write("war.hmr", bytesOf(Table().campaign())), "--as", "csv"}, full,
                     err) == 1);
    CHECK_SAYS(err.str(), "standard output");
}

TEST_CASE("A file in an old code page is refused with its line, and is not guessed at") {
    const Scratch scratch;
    const Ran ran =
        run({"import", scratch.write("men.csv", "name\nAmes\nJo\xE3o\n"), "--into", scratch / "war.hmr"});
    CHECK_SAYS(ran.err, "men.csv: line 3: the text is not UTF-8");
    CHECK(app::entriesOf(scratch.path).size() == 1);
}

TEST_CASE("hmr export leaves out GM notes unless asked") {
    const Scratch scratch;
    const Campaign sample = storage::sampleCampaign();
    const std::string file = scratch.write("war.hmr", bytesOf(sample)).string();
    const std::string shared = run({"export", file, "--as", "markdown"}).out;
    const std::string whole = run({"export", file, "--as", "markdown", "--gm-notes"}).out;
    int secrets = 0;
    for (const auto& note : sample.journal->notes) {
        if (const std::string secret = note->secrets.text.substr(0, note->secrets.text.find_first_of("[\n"));
            secret.size() > 10) {
            ++secrets;
            CHECK(shared.find(secret) == std::string::npos);
            CHECK_SAYS(whole, secret);
        }
    }
    CHECK(secrets > 0);
}

TEST_CASE("hmr odds gives a chance, or a contest by height") {
    CHECK(run({"odds", "4", "--json"}).json().at("chance").get<double>() == Approx(0.496));
    CHECK(run({"odds", "1d+md", "--difficulty", "7"}).out == "1d+MD at Difficulty 7: 40.00%\n");
    const auto contest = run({"odds", "3d", "--against", "3d", "--json"}).json();
    CHECK(contest.at("win").get<double>() == Approx(0.23688));
    CHECK(contest.at("tie").get<double>() == Approx(0.52624));
    CHECK(contest.at("lose").get<double>() == Approx(0.23688));
}

TEST_CASE("hmr check lists characters and warnings, and exits 1 on a bad file") {
    const Scratch scratch;
    Character character = soldier("private", "Dobbs");
    character.budget = 80;
    const auto report =
        run({"check", scratch.write("good.hmr", bytesOf(Table({character}).campaign())), "--json"}).json();
    CHECK(report.at("format") == storage::currentFormat);
    CHECK(report.at("characters").at(0).at("name") == "Dobbs");
    CHECK_SAYS(report.at("warnings").at(0).get<std::string>(), "Dobbs: 5 points over budget");
    const Ran bad = run({"check", scratch.write("bad.hmr", "{\"format\": 1,")});
    CHECK(bad.code == 1);
    CHECK(bad.out.empty());
    CHECK_SAYS(bad.err, "bad.hmr: line 1, column 14: the file is cut off\n");
    CHECK(run({"check", scratch / "missing.hmr"}).code == 1);
    CHECK(run({"check", scratch.path}).code == 1);
}

TEST_CASE("hmr forecast plays the file's party under either preset") {
    const Scratch scratch;
    const std::string path = scratch.write("sample.hmr", bytesOf(storage::sampleCampaign()));
    const auto forecast = [&](const std::string& preset) {
        return run({"forecast", path, "--difficulty", "4", "--threat", "3", "--preset", preset, "--runs",
                    "1000", "--seed", "1", "--json"})
            .json();
    };
    const auto harsh = forecast("as-written");
    CHECK(harsh.at("win").get<double>() + harsh.at("stalemate").get<double>() +
              harsh.at("lose").get<double>() ==
          Approx(1));
    CHECK(harsh.at("killed").get<double>() > 3 * forecast("merciful").at("killed").get<double>());
    const auto blanks =
        scratch.write("blanks.hmrrules", R"({"format": 2, "kind": "house_rules", "house_rules":
        {"tables": {"weapons": {"charleville": {"shock": "1", "killing": null}}}}})");
    REQUIRE(run({"import", blanks.string(), "--into", path}).code == 0);
    CHECK(forecast("as-written").at("killed").get<double>() < harsh.at("killed").get<double>() / 2);
    CHECK(run({"forecast", path, "--difficulty", "4"}).code == 2);
    CHECK(run({"forecast", path, "--difficulty", "4", "--threat", "3", "--preset", "kind"}).code == 2);
    CHECK(run({"forecast", scratch.write("empty.hmr", bytesOf(Table().campaign())), "--difficulty", "4",
               "--threat", "3"})
              .code == 1);
}

TEST_CASE("hmr forecast plays a fight that is named as loosely as any other name") {
    const Scratch scratch;
    Campaign campaign = storage::sampleCampaign();
    const auto forecast = [&](const std::string& name, const std::string& option = "--json") {
        return run({"forecast", scratch.write("sample.hmr", bytesOf(campaign)), "--fight", name, "--runs",
                    "100", "--seed", "1", option});
    };
    const auto found = forecast("the  MILL at grijo").json();
    CHECK(found.size() == 4);
    CHECK(found.at("win").get<double>() + found.at("lose").get<double>() == Approx(1).margin(0.05));
    CHECK(found.at("killed").get<double>() > 0);
    CHECK(found.at("maimed").get<double>() > 0);
    CHECK(found == forecast("The mill at Grijó").json());
    const std::string words = forecast("The mill at Grijó", "--runs=50").out;
    CHECK_SAYS(words, "Sergeant Thomas Maguire: killed");
    CHECK_SAYS(words, "an even fight");
    CHECK(forecast("The mill at Grijó", "--threat=3").code == 2);

    const auto complaint = [&](const std::string& name) {
        const Ran ran = forecast(name);
        CHECK(ran.code == 1);
        return ran.err;
    };
    CHECK_SAYS(complaint("Talavera"), "none is called “Talavera”; the file has “The mill at Grijó”");
    campaign.combat.edit([](Combat& combat) {
        combat.fights.push_back({.id = FightId::random(), .name = "Drill"});
        combat.fights.push_back({.id = FightId::random(), .name = "The Mill at Grijo"});
    });
    CHECK_SAYS(complaint("Drill"), "“Drill” has no enemies standing");
    CHECK_SAYS(complaint("The mill at Grijó"), "2 are called");
}

TEST_CASE("Bad usage exits 2 with one line") {
    for (const auto& words : std::vector<std::vector<std::string>>{{},
                                                                   {"dance"},
                                                                   {"roll"},
                                                                   {"roll", "x\ny"},
                                                                   {"roll", "4", "5"},
                                                                   {"roll", "-4"},
                                                                   {"roll", "4", "--difficulty", "11"},
                                                                   {"roll", "4", "--seed"},
                                                                   {"odds", "4", "--against", "many"},
                                                                   {"check", "a", "--loud"}}) {
        const Ran ran = run(words);
        CHECK(ran.code == 2);
        CHECK(std::ranges::count(ran.err, '\n') == 1);
    }
    CHECK_SAYS(run({"--help"}).out, "hmr odds POOL");
    CHECK_SAYS(run({"--version"}).out, "hmr 1.");
}

} // namespace

} // namespace hmr::cli

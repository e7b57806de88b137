#include "rules/commands/battles.h"
#include "rules/commands/warbands.h"
#include "rules/papers/papers.h"
#include "rules/warband/lists.h"
#include "storage/campaign/rulebook_file.h"
#include "support/catch.h"
#include "ui/print/printing.h"
#include "ui/user.h"

#include <QComboBox>
#include <QPageSize>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <utility>

namespace hmr::ui {

namespace {

using U = User;

void answer(std::initializer_list<const char*> typed) {
    for (const char* each : typed) {
        U::enter(each);
    }
}

TEST_CASE("A battle is drawn up, printed, and played through a whole turn") {
    const Scratch home;
    User user(home);
    U::click("Start a campaign");
    U::press("Ctrl+B");
    U::click("Draw up the armies");
    U::fill("The battle’s name", "Grijó <b>");
    for (const auto& [brigade, kind] : {std::pair{"French brigade", "Infantry"},
                                        {"Allied brigade", "Infantry"},
                                        {"Allied brigade", "Foot battery"}}) {
        U::clickCell("Units", brigade, 1);
        U::pick({kind});
    }
    const auto battle = [&] { return user.campaign().battles->at(0); };
    REQUIRE(writePdf(brigadePapers(user.campaign()), QPageSize::A4, textOf(home / "cards.pdf")));
    for (const char* text : {"Grijó <b>", "Battalion 2", "Both recall cavalry"}) {
        CHECK_SAYS(textOfPdf(home / "cards.pdf"), text);
    }

    U::click("The turn");
    U::clickCell("Units", "Battalion 2", 1);
    U::pick({"Line"});
    CHECK_SAYS(U::sees(), "The target for Foot battery 1");
    answer({"12", "1"});
    CHECK(battle().units[0].hits == 1);
    U::press("N");
    U::press("Return");
    CHECK_SAYS(U::sees(), "50% for 4 or more");
    answer({"5"});
    U::press("Return");
    REQUIRE(battle().step == 3);

    U::clickCell("Units", "Battalion 1", 0);
    U::pick({"Charge"});
    answer({"2", "9"});
    CHECK_SAYS(U::sees(), "can reach 8″, and the distance is 9″");
    answer({"2"});
    for (const auto& typed : std::initializer_list<std::initializer_list<const char*>>{
             {"2", "3", "2"}, {}, {"4"}, {"4"}, {}, {"6"}, {}, {"1", "3"}, {}, {"2"}, {}}) {
        U::press("Return");
        answer(typed);
    }
    CHECK(battle().step == 8);
    CHECK(battle().units[0].hits == 8);
    U::press("N");
    CHECK(battle().turn == 2);
    U::press("Ctrl+Z");
    CHECK(battle().turn == 1);

    U::click("The result");
    U::pick({"A victory for the Allies"});
    CHECK_SAYS(user.campaign().journal->notes.back()->body.text, "after 1 turn.");
    CHECK_SAYS(user.campaign().journal->notes.back()->body.text, "Battalion 1 lost 8 of 12 figures");
}

TEST_CASE("A battalion's fight opens as a skirmish") {
    const Scratch home;
    User user(home);
    user.openSample();
    U::press("Ctrl+B");
    U::clickCell("Units", "29th Foot");
    U::pick({"Play its fight"});
    CHECK_SAYS(U::sees(), "Forecast");
    CHECK(user.campaign().skirmishes->all.back().terms.objective == "With 29th Foot at The heights of Grijó");
}

TEST_CASE(
    "Armies that meet are fought in Battles, and the result goes back to the map and on to the summer") {
    const Scratch home;
    Campaign sample = sampleWithSeed();
    sample.theatre.edit([](Theatre& theatre) { theatre.armies.at(0).area = theatre.armies.at(1).area; });
    User user(home, sample);
    const auto apply = [](const char* table, const char* row, const char* previewed) {
        U::answering([=] { U::clickCell(table, row); }, {[=] {
                         CHECK_SAYS(U::sees(), previewed);
                         U::click("Apply");
                     }});
    };
    U::press("Ctrl+1");
    U::clickCell("Due", "Leon may revolt");
    U::press("Ctrl+D");
    answer({"1", "2", "0"});
    apply("Armies", "Fight Talavera in Battles", "as a brigade battle");
    CHECK_SAYS(U::sees(), "Royal Guard");
    U::click("Officers");
    U::pick({"1st Lisbon", "Lieutenant Edmund Ashworth"});
    U::clickCell("Units", "1st Lisbon", 2);
    U::enter("4");
    U::click("The result");
    U::pick({"A victory for the Allies"});
    U::enter("2");
    CHECK_FALSE(user.campaign().roster.all().front()->wounds.empty());

    apply("Due", "Bring back the result", "lost 1 of its strength of 15");
    answer({"2", "2"});
    CHECK_SAYS(user.campaign().theatre->lastBattle, "Portugal won the field at Talavera");
    apply("Due", "Count it as the summer", "stands in for");
    CHECK_SAYS(U::sees(), "four rolls");
}

TEST_CASE("A battle's line under Due opens that battle") {
    const Scratch home;
    Campaign campaign = storage::sampleCampaign();
    campaign.battles.edit([](std::vector<Battle>& battles) {
        Battle later = battles.front();
        later.id = BattleId::random();
        later.name = "Talavera";
        battles.front().name = "Oporto";
        battles.front().turn = 2;
        battles.push_back(later);
    });
    User user(home, campaign);
    U::press("Ctrl+1");
    U::clickCell("Due", "Oporto");
    CHECK(U::find<QComboBox>("Which battle")->currentText() == "Oporto");
}

TEST_CASE("The quick sheet is one page on either paper") {
    const Scratch home;
    const User user(home);
    for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
        REQUIRE(writePdf(brigadePapers(user.campaign()), paper, textOf(home / "quick.pdf")));
        CHECK(std::ranges::count(textOfPdf(home / "quick.pdf"), '\f') == 1);
    }
}

TEST_CASE("A warband's list is checked as it is built, and an encounter plays a whole turn") {
    const Scratch home;
    User user(home);
    user.openSample();
    U::press("Ctrl+Shift+B");
    U::click("New warband");
    U::enter("Streltsi <i>");
    U::clickCell("List", "    Add troops");
    U::pick({"Regulars"});
    U::enter("16");
    CHECK_SAYS(U::sees(), "is 2 points over his pool");
    REQUIRE(writePdf(warbandPapers(user.campaign()), QPageSize::Letter, textOf(home / "lists.pdf")));
    CHECK_SAYS(textOfPdf(home / "lists.pdf"), "Streltsi <i>");
    for (const char* text : {"66 of 66", "Casualties", "He moves 8″", "Husaria push"}) {
        CHECK_SAYS(textOfPdf(home / "lists.pdf"), text);
    }

    U::click("The encounter");
    U::click("Begin the encounter");
    const auto party = [&](const std::string& name) {
        const auto& all = encounterOf(user.campaign()).encounter.parties;
        return all.at(std::ranges::find(all, name, &Party::name) - all.begin());
    };
    U::press("Ctrl+D");
    U::press("Return");
    answer({"6", "2"});
    U::clickCell("Formations", "Husaria");
    U::pick({"Charge"});
    answer({"4", "10"});
    CHECK(party("Armoured veterans").engaged == party("Husaria").id);
    U::press("N");
    U::clickCell("Due", "Veterans may shoot");
    answer({"3", "8", "1", "/1"});
    CHECK(party("Mounted musician").dead == 1);
    U::clickCell("Formations", "Veterans", 3);
    U::pick({"Pass loaded weapons"});
    CHECK_SAYS(U::sees(), "loaded · 2 turns");
    U::press("N");
    U::press("Return");
    answer({"66666", "11111", "/26666"});
    CHECK(party("Armoured veterans").wounded == 1);
    U::press("Return");
    U::press("Return");
    answer({"1", "6"});
    U::press("Return");
    CHECK(encounterOf(user.campaign()).encounter.turn == 2);
    for (const char* line : {"The melee costs", "4 saves"}) {
        CHECK_SAYS(U::sees(), line);
    }
}

} // namespace

} // namespace hmr::ui

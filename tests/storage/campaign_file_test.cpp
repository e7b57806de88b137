#include "core/text.h"
#include "storage/limits.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace hmr::storage {

namespace {

std::string errorIn(const std::string& text) {
    const auto loaded = readCampaign(text);
    return loaded ? "it opened" : loaded.error().text();
}

TEST_CASE("Every frozen format opens whole, saves, and opens the same") {
    const auto files = app::entriesOf(HMR_TESTS_FOLDER "/storage/formats");
    REQUIRE(files.size() >= 2);
    for (const app::Path& path : files) {
        INFO(path);
        const auto first = readCampaign(contentsOf(path));
        REQUIRE(first);
        CHECK(first->unknownFields.empty());
        CHECK(readCampaign(bytesOf(first->campaign))->campaign == first->campaign);
    }
}

TEST_CASE("The frozen fight is still in mid-round, and a broken reference in it is named") {
    const std::string text = contentsOf(HMR_TESTS_FOLDER "/storage/formats/format-1-fight.hmr");
    const Campaign campaign = readCampaign(text)->campaign;
    const CombatView view = combatOf(campaign).value();
    CHECK(view.fight.phase == Phase::Resolve);
    CHECK(view.fight.fighters.size() == 10);
    CHECK_FALSE(view.fight.queue.empty());
    CHECK(campaign.roster.all().at(7)->condition.bleeds.size() == 1);
    CHECK_SAYS(errorIn(replaced(text, "\"left_leg\",", "\"tail\",")),
               "combat.fights[0].fighters[5].cover: “tail” is not in the rules");
}

TEST_CASE("The frozen companion games are all still under way") {
    const Campaign campaign =
        readCampaign(contentsOf(HMR_TESTS_FOLDER "/storage/formats/format-3-companions.hmr"))->campaign;
    CHECK((*campaign.roster.all().at(0)->service)->record.size() == 1);
    CHECK(campaign.battles->at(0).units.at(3).acted);
    CHECK(campaign.warbands->encounter.value().first == 0);
    CHECK(campaign.theatre->atlas->areas.size() == 48);
    CHECK(campaign.theatre->plans.size() == 3);
}

TEST_CASE("The sample has a legal party of five, some others, and a fight ready to run") {
    const Campaign sample = sampleCampaign();
    CHECK(sample.roster.party().size() == 5);
    CHECK(sample.roster.all().size() > 7);
    CHECK(allWarnings(sample).empty());
    CHECK(combatOf(sample).value().fight.fighters.size() == 8);
}

TEST_CASE("A damaged file is refused with its place and cause") {
    const std::string good = bytesOf(Table({soldier("sergeant", "Maguire")}).campaign());
    const auto with = [&](std::string_view from, std::string_view to) {
        return errorIn(replaced(good, from, to));
    };
    CHECK(with("\"body\": 3", "\"body\": 2.9") ==
          "characters[0].stats.body: expected a whole number from 1 to 10, found 2.9");
    CHECK_SAYS(with("\"body\": 3", "\"body\": 4294967297"), "found 4294967297");
    CHECK_SAYS(with("\"body\": 3", "\"body\": \"3\""), "found \"3\"");
    CHECK(with("\"body\": 3,", "") == "characters[0].stats: “body” is missing");
    CHECK_SAYS(with("\"body\": 3,", "\"body\": 3, \"body\": 4,"), "given twice");
    CHECK_SAYS(with("\"dodge\"", "\"dodgy\""), "characters[0].skills[1]: “dodgy” is not in the rules");
    CHECK_SAYS(with("\"dodge\"", "\"vigor\""), "listed twice");
    CHECK_SAYS(with("\"party\"", "\"villain\""), "characters[0].role: “villain” is not one of party, other");
    CHECK_SAYS(with("\"rating\": 4", "\"rating\": 4, \"damaged\": 5"), "reputations[1].damaged");
    CHECK_SAYS(with("\"kit\"", "\"wounds\": {\"head\": {\"shock\": 5}}, \"kit\""),
               "more wounds than its 4 boxes");
    CHECK_SAYS(with("\"kit\"", "\"portrait\": \"x\", \"kit\""), "no such picture");
    CHECK_SAYS(with("\"log\"", "\"pictures\": {\"../x\": \"\"}, \"log\""), "64 hexadecimal digits");
    CHECK_SAYS(with("Maguire", "Magu\xEDre"), "not UTF-8");
    CHECK_SAYS(with(fmt::format("\"format\": {}", currentFormat), "\"format\": 99"),
               "format 99 by a newer version");
    CHECK(errorIn("") == "the file is empty");
    CHECK(errorIn("[]") == "top level: expected an object, found a list");
    CHECK(errorIn("{\n  \"format\": oops}") == "line 2, column 13: this is not valid JSON");
    for (std::size_t cut = 1; cut < good.size() - 2; cut += 37) {
        CHECK_FALSE(readCampaign(good.substr(0, cut)));
    }
}

TEST_CASE("A file past a limit is refused") {
    CHECK_SAYS(errorIn(std::string(65, '[') + std::string(65, ']')), "nests more than 64 deep");
    std::string many = "[";
    for (std::size_t value = 0; value < mostValues; ++value) {
        many += "0,";
    }
    CHECK_SAYS(errorIn(many + "0]"), "more than 2000000 values");
    const Scratch scratch;
    std::filesystem::resize_file(scratch.write("huge.hmr", ""), mostFileBytes + 1);
    CHECK_SAYS(app::openFile(scratch / "huge.hmr").error().text(), "larger than 64 MiB");
}

TEST_CASE("The app never writes a file that it would refuse") {
    Character character = soldier("private", "Dobbs");
    character.budget = -1;
    CHECK_FALSE(writeCampaign(Table({character}).campaign()));
    character.budget = 85;
    character.notes = std::string(mostFileBytes, 'x');
    CHECK_SAYS(writeCampaign(Table({character}).campaign()).error().text(), "archive");
}

TEST_CASE("A file as an editor saves it opens the same") {
    const Campaign campaign = Table({soldier("sergeant", "Maguire")}).campaign();
    const std::string good = bytesOf(campaign);
    for (const std::string& variant :
         {"\xEF\xBB\xBF" + good, replaced(good, "\n", "\r\n"), replaced(good, "\"body\": 3", "\"body\": 3.0"),
          replaced(good, "\"kit\"", "\"notes\": null, \"kit\"")}) {
        CHECK(readCampaign(variant)->campaign == campaign);
    }
    std::string wide = "\xFF\xFE";
    for (const char16_t unit : std::u16string(
             u"{\"format\":1,\"kind\":\"campaign\",\"name\":\"João "
             u"🎲\",\"house_rules\":{},\"dice_seed\":\"0000000000000001\",\"characters\":[],\"log\":[]}")) {
        wide += {static_cast<char>(unit & 0xFFU), static_cast<char>(unit >> 8U)};
    }
    CHECK(readCampaign(wide)->campaign.name == "João 🎲");
    CHECK_SAYS(readCampaign(replaced(good, "\"kit\"", "\"kti\""))->unknownFields.at(0), "characters[0].kti");
}

TEST_CASE("Any text and any picture come back as they went in") {
    const std::string odd = std::string("ﬃ <b>&amp; \"\\ \t\n\x01 🎲 Багратион {0}:x") + '\0';
    Character character = soldier("private", odd);
    character.regiment = character.kit = character.notes = character.gmNotes = character.history =
        character.nativeLanguage = character.reputations[0].nature = odd;
    character.skills.push_back({{{"student"}, odd}, 1});
    Table table({character});
    table.play(awardXp(character.id, 1, odd));
    table.play(setPortrait(character.id, PictureId{std::string(64, 'f')}, odd + "\xFF"));
    CHECK(readCampaign(bytesOf(table.campaign()))->campaign == table.campaign());
}

} // namespace

} // namespace hmr::storage

#include "app/importing.h"
#include "rules/campaign/plain_text.h"
#include "rules/character/skills.h"
#include "storage/exchange/foundry.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::storage {

namespace {

constexpr std::string_view exported = R"json([
 {"name": "Ysolde", "type": "character", "_stats": {"systemId": "reign"}, "system": {
   "attributes": {"body": {"value": 3}, "sense": {"value": 4}},
   "skills": {"dodge": {"value": 2, "expert": true}, "fight": {"value": 3, "master": true}},
   "customSkills": {"a": {"customLabel": "Falconry", "attribute": "command", "value": 2}},
   "health": {"armL": {"shock": 2, "killing": 1}},
   "biography": {"secrets": "A spy"}, "wealth": {"value": 4}},
  "items": [
   {"name": "War flail", "type": "weapon", "system": {"damage": "Width+1 Killing", "qualities": {"armorPiercing": 2}}},
   {"name": "Mail", "type": "armor", "system": {"ar": 2, "protectedLocations": {"torso": true}}},
   {"name": "Owl Path", "type": "discipline", "system": {}}]},
 {"name": "The Free Lances", "type": "company", "system": {
   "qualities": {"might": {"value": 3, "damage": 1}, "treasure": {"value": 2}}}},
 {"name": "Bandits", "type": "threat", "system": {"magnitude": {"value": 8}, "threatLevel": 2, "damageFormula": "Width Shock"}},
 {"name": "Wyrm", "type": "threat", "system": {"creatureMode": true,
   "creatureAttributes": {"body": 5}, "creatureSkills": {"fight": 3},
   "customLocations": [{"name": "Head", "rollHeights": [9, 10], "woundBoxes": 6, "ar": 1},
                       {"name": "Coils", "rollHeights": [1, 2, 3, 4, 5, 6, 7, 8], "woundBoxes": 14}],
   "creatureAttacks": [{"name": "Bite", "damage": "Width Killing"}]}},
 {"name": "Arbalest", "type": "weapon", "system": {"damage": "Width+2 Killing", "range": "100 yards"}}
])json";

TEST_CASE("Foundry's characters, Companies, threats and weapons come in, and the rest is listed") {
    Table table;
    const auto intake = readFoundry(exported, table.campaign());
    INFO((intake ? "" : intake.error().text()));
    REQUIRE(intake);
    const std::string leftOut = fmt::format("{}", fmt::join(intake->leftOut, "\n"));
    for (const char* thing : {"Expert Die in Dodge", "Wealth 4", "armorPiercing", "Owl Path"}) {
        CHECK_SAYS(leftOut, thing);
    }
    table.play(app::takeIn(*intake));
    const Campaign& campaign = table.campaign();
    const CharacterRules& inForce = campaign.rules->character;

    CHECK(table[0].stat(Stat::Sense) == 4);
    CHECK(trainingIn(table[0], {{"fight"}, {}}).master);
    CHECK(table[0].wounds.at({"left_arm"}) == Wound{2, 1});
    CHECK(table[0].gmNotes == "A spy");
    CHECK(byId(inForce.armour, table[0].armour.at(0)).rating == 2);
    for (const char* words : {"Falconry 2", "War flail", "W+1"}) {
        CHECK_SAYS(statBlockOf(table[0], inForce), words);
    }
    CHECK(intake->companies.at(0).qualities.at(Quality::Might).lasting == 3);
    CHECK(intake->companies.at(0).qualities.at(Quality::Might).used == 1);
    CHECK(intake->fights.at(0).fighters.at(0).mob->men == 8);
    CHECK(table[1].stat(Stat::Body) == 5);
    CHECK(hmr::bodyOf(table[1], inForce).at(1).part.boxes == 14);
    const auto arbalest = std::ranges::find(inForce.weapons, "Arbalest", &WeaponInfo::name);
    REQUIRE(arbalest != inForce.weapons.end());
    CHECK(arbalest->yards.value().normal == 100);

    const auto reopened = readCampaign(bytesOf(campaign));
    REQUIRE(reopened);
    CHECK(bytesOf(reopened->campaign) == bytesOf(campaign));
}

TEST_CASE("A file that is not Foundry's Reign is refused with its place") {
    for (const auto& [bytes, words] : std::vector<std::pair<std::string, std::string>>{
             {R"({"type": "character", "system": {"attributes": {"body": {"value": "big"}}}})",
              "attributes.body.value"},
             {R"({"type": "character", "_stats": {"systemId": "dnd5e"}})", "not Reign"},
             {R"({"name": "x"})", "not an export from Foundry"},
             {"[{", "line 1"}}) {
        const auto intake = readFoundry(bytes, Table().campaign());
        REQUIRE_FALSE(intake);
        CHECK_SAYS(intake.error().text(), words);
    }
}

} // namespace

} // namespace hmr::storage

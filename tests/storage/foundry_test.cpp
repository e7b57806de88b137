#include "app/importing.h"
#include "rules/character/arms.h"
#include "rules/character/skills.h"
#include "rules/papers/plain_text.h"
#include "storage/exchange/intake.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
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

/// A campaign that has taken in an export.
struct FoundryTable : Table {
    explicit FoundryTable(const std::string& bytes, const std::vector<Character>& characters = {})
        : Table(characters) {
        take(bytes);
    }

    void take(const std::string& bytes) {
        const auto intake = readFoundry(bytes, campaign());
        INFO((intake ? "" : intake.error().text()));
        REQUIRE(intake);
        leftOut = fmt::format("{}", fmt::join(intake->leftOut, "\n"));
        checks = fmt::format("{}", fmt::join(intake->checks, "\n"));
        play(app::takeIn(*intake));
        REQUIRE(readCampaign(bytesOf(campaign())));
    }

    const CharacterRules& inForce() const { return campaign().rules->character; }

    const WeaponInfo& weapon(const std::string& name) const {
        const auto found = std::ranges::find(inForce().weapons, name, &WeaponInfo::name);
        REQUIRE(found != inForce().weapons.end());
        return *found;
    }

    const WeaponInfo& arm(int who, int index) const {
        return byId(inForce().weapons, (*this)[who].arms.at(index).weapon);
    }

    Pool pool(int who, int index) const { return weaponPool((*this)[who], arm(who, index), inForce()); }

    std::string leftOut;
    std::string checks;
};

std::string foundryInput(const std::string& name) {
    return contentsOf(app::Path(HMR_TESTS_FOLDER) / "inputs" / ("foundry-" + name + ".json"));
}

std::string foundryWeapon(const std::string& fields) {
    return R"({"name": "Thing", "type": "weapon", "system": {)" + fields + "}}";
}

TEST_CASE("A creature’s attack rolls its own stat and skill, and its special rules are its notes") {
    const FoundryTable table(foundryInput("creature-attack-skill"));
    CHECK(table.pool(0, 0).dice == 9);
    const Pool run = sheetPool(table[0], {{"run"}, {}}, table.inForce());
    CHECK(run.dice == 5);
    CHECK(run.fixed == std::vector{10});
    CHECK_SAYS(table[0].notes, "Always strikes first from cover.");
    CHECK_SAYS(table[0].notes, "Thirty feet a round");
    for (const char* thing : {"venomPotency 5", "freeGobbleDicePerRound 2", "isSlow 1, of the Fangs"}) {
        CHECK_SAYS(table.leftOut, thing);
    }
}

TEST_CASE("Beasts that share a skill roll it with their own stats, up to our limit of dice") {
    struct Attack {
        std::string stat;
        std::string skill;
        int dice;
        bool master = false;
    };

    struct Beast {
        int body;
        int coordination;
        std::string skills;
        std::vector<Attack> attacks;
    };

    // These have the figures of the twelve beasts in that system's bestiary.
    const std::vector<Beast> beasts{
        {5, 5, R"("bite": 3, "claw": "MD")", {{"coordination", "claw", 6, true}, {"body", "bite", 8}}},
        {6, 3, R"("fight": 2, "run": 2)", {{"body", "fight", 8}, {"body", "run", 8}}},
        {5, 2, R"("constrict": 4)", {{"body", "constrict", 9}, {"body", "constrict", 9}}},
        {7,
         2,
         R"("fight": 2, "grapple": 4)",
         {{"body", "fight", 9}, {"body", "grapple", 10}, {"body", "fight", 9}}},
        {2, 3, R"("bite": 4)", {{"coordination", "bite", 7}}},
        {2, 5, R"("bite": 3)", {{"coordination", "bite", 8}}},
        {5, 4, R"("fight": 3, "dodge": "ED")", {{"body", "fight", 8}, {"body", "fight", 8}}},
        {6, 3, R"("kick": 3)", {{"body", "bite", 6}, {"body", "kick", 9}}},
        {4, 3, R"("bite": 2)", {{"body", "bite", 6}}},
        {5, 3, R"("fight": "MD", "swim": 4)", {{"body", "fight", 6, true}, {"body", "fight", 6, true}}},
        {6, 5, R"("fight": 3)", {{"body", "fight", 9}, {"body", "fight", 9}}},
        {5, 3, R"("bite": 4, "ram": 0)", {{"coordination", "bite", 7}, {"body", "ram", 5}}}};
    std::vector<std::string> actors;
    for (const Beast& beast : beasts) {
        std::vector<std::string> attacks;
        for (const Attack& attack : beast.attacks) {
            attacks.push_back(fmt::format(R"({{"name": "{1}", "attribute": "{0}", "skill": "{1}"}})",
                                          attack.stat, attack.skill));
        }
        actors.push_back(fmt::format(
            R"({{"name": "Beast {}", "type": "threat", "system": {{"creatureMode": true,
            "creatureAttributes": {{"body": {}, "coordination": {}}}, "creatureSkills": {{{}}},
            "customLocations": [{{"name": "Body", "rollHeights": [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}}],
            "creatureAttacks": [{}]}}}})",
            actors.size(), beast.body, beast.coordination, beast.skills, fmt::join(attacks, ",")));
    }
    const FoundryTable table(fmt::format("[{}]", fmt::join(actors, ",")));
    for (int who = 0; who < countOf(beasts); ++who) {
        for (int index = 0; index < countOf(beasts[who].attacks); ++index) {
            INFO("beast " << who << ", attack " << index);
            CHECK(table.pool(who, index).dice == beasts[who].attacks[index].dice);
            CHECK(table.pool(who, index).master == beasts[who].attacks[index].master);
        }
    }
    CHECK(table.leftOut == "Beast 3: the pool of 11d for the grapple, which is 10d under these rules");
    CHECK(sheetPool(table[9], *skillNamed("Swim", table.inForce()), table.inForce()).dice == 7);
}

TEST_CASE("A bow is a ranged weapon with its wielder’s pool, and a range with no yards is listed") {
    const FoundryTable table(foundryInput("bow-range-word"));
    CHECK(table.arm(0, 0).yards);
    CHECK(table.pool(0, 0).dice == 8);
    CHECK_SAYS(table.leftOut, "the range “Long” of the Yew bow, which gives no yards");
    for (const auto& [fields, range] : std::vector<std::pair<std::string, std::string>>{
             {R"("range": "Close")", "melee"},
             {R"("range": "Reach")", "melee"},
             {R"("range": "Medium")", "10 / 50 / 100"},
             {R"("pool": "shoot")", "10 / 50 / 100"},
             {R"("range": "90 ft.")", "0 / 30 / 30"},
             {R"("range": "15/60/120 yards")", "15 / 60 / 120"}}) {
        CHECK(rangeText(FoundryTable(foundryWeapon(fields)).weapon("Thing")) == range);
    }
}

TEST_CASE("A weapon’s skill goes with the stat that its wielder rolls in Foundry") {
    const FoundryTable table(R"({"name": "Hob", "type": "character", "system": {
        "attributes": {"body": {"value": 5}},
        "customSkills": {"a": {"customLabel": "Weapon: Axe", "attribute": "body", "value": 3}}},
        "items": [{"name": "Bardiche", "type": "weapon", "system": {"pool": "weapon: axe"}}]})");
    CHECK(table.pool(0, 0).dice == 8);
    CHECK(table.leftOut.empty());
}

TEST_CASE("Each term of a weapon’s damage is kept, or else listed") {
    const FoundryTable table(foundryInput("damage-words"));
    CHECK(damageText(table.weapon("Sledge 1")) == "W+2 Killing");
    CHECK(damageText(table.weapon("Sledge 2")) == "1 Shock, W Killing");
    CHECK(damageText(table.weapon("Sledge 3")) == "W Shock, 1 Killing");
    CHECK(damageText(table.weapon("Sledge 4")).empty());
    CHECK(damageText(table.weapon("Sledge 5")) == "W+1 Killing");
    for (const char* term : {"Waste Shock”", "“Width-1 Killing”", "“(point)”"}) {
        CHECK_SAYS(table.leftOut, term);
    }
    CHECK_SAYS(table.weapon("Sledge 4").note, "Width-1 Killing");
    for (const auto& [written, kept, listed] : std::vector<std::array<std::string, 3>>{
             {"1 killing, WIDTH + 1 SHOCK", "W+1 Shock, 1 Killing", ""},
             {"Width+1", "W+1 Shock", ""},
             {"Width Shock + 2 Shock", "W+2 Shock", ""},
             {"Killing W+1 and Shock 2", "2 Shock, W+1 Killing", ""},
             {"Width Killing + 1", "W Killing", "“+ 1”"},
             {"1 Shock + Venom", "1 Shock", "Venom”"},
             {"Width Shock / Width Killing", "W Shock", "“/ Width Killing”"},
             {"Holds him fast", "", "“Holds him fast”"}}) {
        const FoundryTable one(foundryWeapon(R"("pool": "fight", "damage": ")" + written + '"'));
        INFO(written);
        CHECK(damageText(one.weapon("Thing")) == kept);
        CHECK(one.leftOut.empty() == listed.empty());
        CHECK_SAYS(one.leftOut, listed);
    }
}

TEST_CASE("Armour that is not equipped is carried, and not worn") {
    const FoundryTable table(foundryInput("unequipped-armour"));
    CHECK(table[0].armour.empty());
    CHECK(table[0].kit == "Looted back-and-breast (not worn)");
}

TEST_CASE("HTML is taken out of a long text, and other words in angle brackets stay") {
    CHECK(FoundryTable(foundryInput("angle-brackets"))[0].history == "Deserted <see the colonel> in 1808.");
    const FoundryTable table(R"({"name": "<b>", "type": "character", "system": {"biography": {"history":
        "<p class=\"x\">One &amp; <em>two</em></p><p><a good man> if 1 < 2<br/>End</p>"}}})");
    CHECK(table[0].name == "<b>");
    CHECK(table[0].history == "One & two\n<a good man> if 1 < 2\nEnd");
}

TEST_CASE("A field that nothing reads is listed if it holds anything, even one that Foundry adds later") {
    const FoundryTable table(R"({"name": "Hob", "type": "character", "_id": "x", "img": "hob.png",
        "effects": [{"name": "Cursed"}],
        "system": {"luck": {"stars": 3, "moons": 0}, "modifiers": {"healthMax": {"head": 1}}},
        "items": [{"name": "Rope", "type": "gear", "system": {"notes": "Frayed", "wealthCost": 0}}]})");
    CHECK(table.leftOut == "Hob: notes “Frayed”, of the Rope\n"
                           "Hob: the picture, which an export does not hold\n"
                           "Hob: effects, luck.stars 3, modifiers.healthMax.head 1");
}

TEST_CASE("A character whom the campaign has is updated, keeps what play gave him, and gains nothing twice") {
    const Character before = soldier("sergeant", "Patrick O’Hara");
    const std::string bytes = R"({"name": "Sjt PATRICK O'HARA", "type": "character", "system": {
        "attributes": {"body": {"value": 5}}, "xp": {"value": 4}, "biography": {"duty": "The colours"}},
        "items": [{"name": "Flail", "type": "weapon", "system": {"pool": "fight"}},
                  {"name": "Rope", "type": "gear"}, {"name": "Gout", "type": "problem"}]})";
    FoundryTable table(bytes, {before});
    REQUIRE(table.campaign().roster.all().size() == 1);
    const Character once = table[0];
    CHECK(once.name == before.name);
    CHECK(once.stat(Stat::Body) == 5);
    CHECK(once.stat(Stat::Command) == before.stat(Stat::Command));
    CHECK(once.arms.size() == before.arms.size() + 1);
    CHECK(once.reputations == before.reputations);
    CHECK(once.xp == before.xp);
    CHECK_SAYS(table.leftOut, "xp.value 4");
    table.take(bytes);
    CHECK(table[0] == once);
}

TEST_CASE("The type of an actor or item is read in any case") {
    const FoundryTable table(
        R"({"name": "Hob", "type": "Character", "items": [{"name": "Rope", "type": "GEAR"}]})");
    CHECK(table[0].kit == "Rope");
}

} // namespace

} // namespace hmr::storage

#include "core/lookup.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/one_roll.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/warnings.h"
#include "rules/character/wounds.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

std::string warningsOf(const Character& character) {
    std::string text;
    for (const Warning& warning : warningsFor(character, rules())) {
        text += warning.text + "\n";
    }
    return text;
}

int costOf(const Package& package) {
    Character character = newCharacter({}, rules());
    addPackage(character, package, rules());
    return pointsSpent(character, rules()).total();
}

TEST_CASE("Every template is a legal soldier of exactly 85 points") {
    REQUIRE(rules().templates.size() == 13);
    for (const TemplateInfo& info : rules().templates) {
        INFO(info.name);
        const Character character = soldier(info.id.text(), "Someone");
        CHECK(pointsSpent(character, rules()).total() == 85);
        CHECK(warningsOf(character).empty());
        CHECK_FALSE(character.arms.empty());
        CHECK(contains(character.armour, ArmourId{"breastplate"}) == (info.id.text() == "cuirassier"));
    }
}

TEST_CASE("Every die on the one-roll tables is worth five points") {
    const OneRollTables& tables = rules().oneRoll;
    REQUIRE(tables.careers.size() == 10);
    for (const Career& career : tables.careers) {
        REQUIRE(career.steps.size() == 4);
        for (const LifeStep& step : career.steps) {
            CHECK(costOf(step.package) == (&step == &career.steps.front() ? 10 : 5));
        }
    }
    REQUIRE(tables.events.size() == 10);
    for (const auto& events : tables.events) {
        REQUIRE(events.size() == 3);
        for (const LifeStep& event : events) {
            CHECK(costOf(event.package) == 5);
        }
    }
}

TEST_CASE("Any one roll makes a legal character of 85 points") {
    DiceSource dice(2);
    for (int trial = 0; trial < 3000; ++trial) {
        // Fewer faces make the wide sets that overflow a career.
        const int faces = 1 + trial % dieFaces;
        const int lowest = dice.face();
        Roll roll({}, Roll::Source::App);
        while (roll.size() < 11) {
            roll.add((lowest + dice.below(faces)) % dieFaces + 1);
        }
        Character character = newCharacter({}, rules());
        character.name = "Someone";
        Dialogue dialogue(0);
        dialogue.answer(oneRollPrompt(character, rules()), roll);
        for (int die = 0; die < 9; ++die) {
            dialogue.answer(ChoicePrompt{.key = {character.id, fmt::format("life.{}", die)}}, dice.below(3));
        }
        createByOneRoll(character, rules(), dialogue);
        INFO(character.history);
        REQUIRE(pointsSpent(character, rules()).total() == 85);
        // Only the player can name Heartbreaker's old flames.
        REQUIRE(warningsFor(character, rules()).size() <= 1);
        for (const Warning& warning : warningsFor(character, rules())) {
            REQUIRE(warning.text == "“An old flame” is incomplete: say whom it is with.");
            REQUIRE(advantageLevel(character, {"heartbreaker"}) > 0);
        }
    }
}

TEST_CASE("The widest set is the life that gives him his rank, and an event can be swapped") {
    Table table({soldier("private", "Dobbs")});
    CHECK_THROWS_AS(table.play(rollCharacter(table[0].id), {"/7777"}), Refusal);
    table.make({{Game::Person, table[0].id}, "person.one_roll"}, {"/77773312450"});
    CHECK(table[0].rank == RankId{"sergeant"});
    CHECK_SAYS(table[0].history, "Veteran of India (4×7)");
    CHECK_SAYS(table[0].history, "Poacher (2×3)");
    table.revise("Debtors’ prison");
    CHECK(trainingIn(table[0], {{"gambling"}, {}}).level == 3);
    CHECK(table.campaign().log.size() == 1);
}

TEST_CASE("Each nation has forty names for men, forty for women and forty surnames") {
    REQUIRE(rules().nations.size() == 5);
    for (const NationInfo& nation : rules().nations) {
        for (const auto* names : {&nation.men, &nation.women, &nation.surnames}) {
            CHECK(std::set(names->begin(), names->end()).size() == 40);
        }
    }
    Character woman = newCharacter({}, rules());
    woman.sex = Sex::Female;
    setNation(woman, NationId{"portuguese"}, rules());
    DiceSource dice(3);
    const std::string name = suggestName(woman, dice, rules());
    CHECK(contains(byId(rules().nations, NationId{"portuguese"}).women, name.substr(0, name.find(' '))));
    CHECK(woman.nativeLanguage == "Portuguese");
}

TEST_CASE("A Master Die needs a skill of six, except in the native language") {
    Character character = soldier("rifleman", "Pike");
    CHECK(sheetPool(character, {{"language"}, "english"}, rules()).master);
    train(character, {{{"weapon_musket"}, {}}, 5, true}, rules());
    CHECK_SAYS(warningsOf(character), "A Master Die needs Weapon: Musket at 6");
    CHECK(pointsSpent(character, rules()).total() == 91);
    setLevel(character, {{"weapon_musket"}, {}}, 6, rules());
    character.stage = Stage::InPlay;
    CHECK(warningsOf(character).empty());
}

TEST_CASE("Heartbreaker brings two Reputations outside the allowance, and takes them away again") {
    const Character before = soldier("volunteer", "Fane");
    Character character = before;
    setAdvantage(character, {"heartbreaker"}, 1, rules());
    CHECK(character.reputations.size() == before.reputations.size() + 2);
    CHECK(pointsSpent(character, rules()).total() == 87);
    setAdvantage(character, {"heartbreaker"}, 0, rules());
    CHECK(character == before);
}

TEST_CASE("Leather Hard and Thick Headed add boxes") {
    Character character = soldier("private", "Dobbs");
    setAdvantage(character, {"leather_hard"}, 1, rules());
    setAdvantage(character, {"thick_headed"}, 1, rules());
    CHECK(boxesAt(character, byId(rules().body, LocationId{"head"}), rules()) == 6);
    CHECK(boxesAt(character, byId(rules().body, LocationId{"torso"}), rules()) == 11);
    CHECK(std::ranges::count(rules().advantages, Origin::Article, &AdvantageInfo::origin) == 14);
}

TEST_CASE("An illiterate or armoured officer and a top-heavy party are warned of") {
    Character officer = soldier("officer", "Ashworth");
    officer.problems.push_back({.kind = ProblemId{"illiterate"}});
    officer.armour.push_back({"breastplate"});
    CHECK_SAYS(warningsOf(officer), "An officer has paperwork");
    CHECK_SAYS(warningsOf(officer), "An officer in armour");
    Roster roster;
    for (const char* kind : {"officer", "officer", "sergeant", "sergeant", "private"}) {
        roster.put(soldier(kind, kind));
    }
    CHECK(partyWarnings(roster, rules()).size() == 2);
    roster.put(soldier("private", "A sixth"));
    CHECK(partyWarnings(roster, rules()).size() == 1);
}

TEST_CASE("Changing troop type swaps the issued arms and keeps his own") {
    Character character = soldier("private", "Dobbs");
    character.arms.push_back({ArmId::random(), {"billhook"}});
    setTroop(character, TroopId{"officer"}, rules());
    std::vector<std::string> arms;
    arms.reserve(character.arms.size());
    for (const Arm& arm : character.arms) {
        arms.push_back(arm.weapon.text());
    }
    CHECK(arms == std::vector<std::string>{"billhook", "pistol", "pistol", "infantry_saber"});
    CHECK(weaponPool(character, byId(rules().weapons, WeaponId{"billhook"}), rules()).terms.sum() ==
          "Body 3 + Fight 3 − Billhook 1");
}

TEST_CASE("Money is read as people write it, and every sum reads back") {
    const std::vector<std::pair<std::string, int>> sums{{"£1 4s 6d", 294},
                                                        {"4/6", 54},
                                                        {"2 crowns", 120},
                                                        {"4/-", 48},
                                                        {"1/4/6", 294},
                                                        {"£1/4/6", 294},
                                                        {"1 Guinea", 252},
                                                        {"£1, 4s. 6d.", 294},
                                                        {"-5s", -60},
                                                        {"£1,200", 288'000},
                                                        {"", 0}};
    for (const auto& [text, pence] : sums) {
        INFO(text);
        CHECK(parseMoney(text)->pence == pence);
    }
    for (const std::string text : {"12", "£", "£1.50", "4 groats", "1/2/3/4", "£99999999", "s", "/"}) {
        CHECK_FALSE(parseMoney(text));
    }
    for (int pence = -500; pence <= 500; ++pence) {
        CHECK(parseMoney(textOf(Money{pence}))->pence == pence);
    }
}

} // namespace

} // namespace hmr

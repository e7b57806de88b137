#include "rules/character/advantages.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "support/catch.h"
#include "support/table.h"

#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

RollPlan planFor(const Character& character, const std::string& skill, const std::string& speciality = {}) {
    return {.roller = rollerFor(character.id, {{skill}, speciality}, rules())};
}

TEST_CASE("A roll is logged with its terms, and any stat goes with any skill") {
    Table table({soldier("sergeant", "Thomas Maguire")});
    RollPlan plan = planFor(table[0], "influence");
    plan.difficulty = 5;
    plan.roller.stake = Stake{table[0].reputations[1].id, 2};
    const RollPreview preview = table.preview(plan);
    CHECK(preview.odds.win == Approx(0.70).margin(0.005));
    CHECK(*preview.unstaked == Approx(0.45).margin(0.005));
    CHECK(preview.costs == std::vector<std::string>{"damages 2 dice of “Trusted by the ranks”"});
    table.roll(plan, {"/1137779"});
    CHECK(table.log() == "Sgt Maguire succeeds at Influence with 3×7. 7d (Command 4 + Influence 1 + “Trusted "
                         "by the ranks” 2) at Difficulty 5: 3×7, 2×1\n");
    plan.roller.stat = Stat::Charm;
    CHECK(table.preview(plan).setup.side.prompt.pool.dice == 5);
}

TEST_CASE("A roll of Body or Coordination reminds the GM of a useless limb, and no other does") {
    Table table({soldier("private", "Dobbs")});
    table.make({{Game::Person, table[0].id}, "care.mark", LocationId{"right_arm"}}, {}, {0, 5});
    const auto risks = [&](const char* skill) {
        return table.preview(planFor(table[0], skill)).setup.side.prompt.risks;
    };
    CHECK(risks("climb") == std::vector<std::string>{"The right arm is useless."});
    CHECK(risks("lore").empty());
}

TEST_CASE("Advantages that fit are offered, and they stack") {
    const Table table({soldier("private", "Dobbs"), soldier("sergeant", "Maguire")});
    RollPlan plan = planFor(table[0], "discipline");
    for (const BonusOffer& offer : bonusesFor(table.campaign().roster, plan.roller, rules())) {
        plan.roller.bonuses.push_back(offer.ref);
    }
    CHECK(table.preview(plan).setup.side.prompt.pool.terms.sum() ==
          "Command 2 + Discipline 4 + Born for Battle 2 + Hard as Nails 2 + Disciplinarian (Sgt Maguire) 1 − "
          "over the limit (10d) 1");
    CHECK(bonusesFor(table.campaign().roster, planFor(table[0], "dodge").roller, rules()).empty());
    for (const BonusOffer& offer :
         bonusesFor(table.campaign().roster, planFor(table[1], "discipline").roller, rules())) {
        CHECK(offer.ref.advantage.text() != "disciplinarian");
    }
}

TEST_CASE("Multiple actions roll the smallest pool less one, and need a set each") {
    Table table({soldier("private", "Dobbs")});
    RollPlan plan = planFor(table[0], "weapon_musket");
    plan.roller.alsoDoing = {{{"run"}, {}}};
    table.roll(plan, {"27"});
    CHECK_SAYS(table.log(),
               "has 1 set for 2 actions: Weapon: Musket and Run. 4d (Body 3 + Run 2 − multiple actions 1)");
    table.roll(plan, {"27 21"});
    CHECK_SAYS(table.log(), "has a set for each of 2 actions");
}

TEST_CASE("The Master Die's face is asked for only when it was left out") {
    Table table({soldier("officer", "Ashworth")});
    table.roll(planFor(table[0], "language", "English"), {"/49", "4"});
    CHECK_SAYS(table.log(), "with 2×4");
    table.roll(planFor(table[0], "language", "English"), {"29"});
    CHECK_SAYS(table.log(), "with 2×9");
}

TEST_CASE("A tie does no harm, and whoever is beaten loses his stake") {
    Table table({soldier("sergeant", "Maguire"), soldier("private", "Dobbs")});
    RollPlan plan = planFor(table[0], "fight");
    plan.roller.stake = Stake{table[0].reputations[0].id, 1};
    plan.rival = planFor(table[1], "fight").roller;
    plan.rival->stake = Stake{table[1].reputations[0].id, 2};
    const auto damage = [&] {
        return std::pair(table[0].reputations[0].damaged, table[1].reputations[0].damaged);
    };
    table.roll(plan, {"27", "27"});
    CHECK(damage() == std::pair(0, 0));
    table.roll(plan, {"37", "27"});
    CHECK(damage() == std::pair(0, 2));
    table.roll(plan, {"37", "28"});
    CHECK(damage() == std::pair(1, 2));
}

TEST_CASE("Repair at 4d with two of three dice damaged loses it all 44 times in 100") {
    Character character = soldier("volunteer", "Fane");
    setLevel(character, {{"fascinate"}, {}}, 1, rules());
    character.reputations[0].damaged = 2;
    const RollPreview preview =
        Table({character}).preview(repairPlan(character, character.reputations[0].id, rules()));
    CHECK(preview.setup.side.prompt.pool.dice == 4);
    CHECK(preview.setup.check.difficulty == 6);
    CHECK(preview.repairRisk->losesAll == Approx(0.44).margin(0.005));
}

TEST_CASE("A Reputation borrowed for a failed repair suffers too, and none repairs itself") {
    Character character = soldier("sergeant", "Maguire");
    character.reputations[1].damaged = 1;
    Table table({character});
    RollPlan plan = repairPlan(character, character.reputations[1].id, rules());
    plan.roller.stake = Stake{character.reputations[1].id, 2};
    CHECK(table.preview(plan).setup.side.prompt.pool.terms.sum() == "Command 4 + Influence 1");
    plan.roller.stake = Stake{character.reputations[0].id, 2};
    table.roll(plan, {"24"});
    CHECK(table[0].reputations[0].inCrisis());
    CHECK(table[0].reputations[1].damaged == 2);
}

TEST_CASE("A saboteur with no Reputation with that party loses a die") {
    Character holder = soldier("sergeant", "Maguire");
    holder.reputations[1].damaged = 1;
    const Table table({holder, soldier("private", "Known to the ranks"), soldier("rifleman", "A stranger")});
    RollPlan plan = repairPlan(holder, holder.reputations[1].id, rules());
    plan.rival = planFor(table[1], "influence").roller;
    CHECK(table.preview(plan).setup.rival->prompt.pool.dice == 2);
    plan.rival = planFor(table[2], "influence").roller;
    CHECK(table.preview(plan).setup.rival->prompt.pool.terms.sum() ==
          "Command 2 − no Reputation with them 1");
}

TEST_CASE("A Reputation that works against him costs a die unless he disavows it") {
    Table table({soldier("sergeant", "Maguire")});
    RollPlan plan = planFor(table[0], "inspire");
    plan.roller.hindrance = Hindrance{table[0].reputations[1].id, false};
    CHECK(table.preview(plan).setup.side.prompt.pool.dice == 5);
    plan.roller.hindrance->disavowed = true;
    CHECK(table.preview(plan).setup.side.prompt.pool.dice == 6);
    table.roll(plan, {"29"});
    CHECK(table[0].reputations[1].damaged == 1);
    table.play(breachHonour(table[0].id, {table[0].reputations[0].id, table[0].reputations[1].id}));
    CHECK(table[0].reputations[0].damaged == 1);
    CHECK(table[0].reputations[1].damaged == 2);
}

TEST_CASE("The GM can overrule a roll, and its harm goes with it") {
    Table table({soldier("sergeant", "Maguire")});
    RollPlan plan = planFor(table[0], "inspire");
    plan.roller.stake = Stake{table[0].reputations[1].id, 3};
    table.roll(plan, {"-"});
    REQUIRE(table[0].reputations[1].damaged == 3);
    table.revise("Rule it a success");
    CHECK(table[0].reputations[1].damaged == 0);
    CHECK(table.campaign().log.size() == 1);
    CHECK(table.campaign().log.at(0)->origin == Origin::Gm);
}

TEST_CASE("A called shot uses its own face when it can, and says when it could not") {
    Table table;
    const RollPlan plan{.roller = {.dice = 5, .calledFace = 10}};
    CHECK(chanceOfCall(table.preview(plan).setup.side.prompt.pool, 10) == Approx(0.271));
    table.roll(plan, {"33 20"});
    CHECK_SAYS(table.log(), "with 2×10");
    table.roll(plan, {"/334"});
    CHECK_SAYS(table.log(), "called a 10, and has a 3 instead");
}

TEST_CASE("An Expert Die is set before the roll, and a penalty takes it") {
    Table table;
    RollPlan plan{.roller = {.dice = 3, .expert = 8}};
    table.roll(plan, {"/81"});
    CHECK_SAYS(table.log(), "with 2×8");
    plan.roller.modifier = -1;
    CHECK(table.preview(plan).setup.side.prompt.pool.fixed.empty());
}

TEST_CASE("The roller may use another of his sets") {
    Table table;
    table.roll({}, {"31 29"});
    CHECK_SAYS(table.log(), "with 3×1");
    table.revise("Use 2×9");
    CHECK_SAYS(table.log(), "with 2×9");
}

TEST_CASE("Pitch Perfect rerolls a Perform roll once, for 1 XP") {
    Character character = soldier("private", "Dobbs");
    setAdvantage(character, {"pitch_perfect"}, 1, rules());
    Table table({character});
    table.roll(planFor(character, "dodge"), {"-"});
    CHECK_THROWS(table.revise("Pitch Perfect"));
    table.roll(planFor(character, "perform", "Fiddle"), {"-"});
    table.revise("Pitch Perfect", {"28"});
    CHECK(experience(table[0]).total() == -1);
    CHECK_SAYS(table.log(), "succeeds at Perform: Fiddle with 2×8");
}

TEST_CASE("A full torso costs a die, and a breastplate sets a Difficulty that the GM can lift") {
    Table table({soldier("cuirassier", "Roche")});
    table.play(markWound(table[0].id, {"torso"}, {8, 2}));
    RollPlan plan = planFor(table[0], "athletics");
    CHECK(table.preview(plan).setup.side.prompt.pool.terms.sum() == "Body 4 + Athletics 2 − dazed 1");
    CHECK(table.preview(plan).setup.check.difficulty == 3);
    plan.difficulty = 1;
    CHECK(table.preview(plan).setup.check.difficulty == 1);
}

} // namespace

} // namespace hmr

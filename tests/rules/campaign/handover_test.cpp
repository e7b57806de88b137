#include "rules/campaign/handover.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "support/catch.h"
#include "support/table.h"

#include <string>
#include <vector>

namespace hmr {

namespace {

TEST_CASE("A player's file has no GM notes, no log and nobody else") {
    Character character = soldier("sergeant", "Maguire");
    character.gmNotes = "SECRET";
    Table table({character, soldier("officer", "Edmund Ashworth")});
    table.play(setReputationParty(character.id, character.reputations[0].id, "edmund ashworth"));
    REQUIRE(table[0].reputations[0].person == table[1].id);
    table.roll({.secret = true}, {"27"});
    const std::string bytes = bytesOf(characterFile(table.campaign(), character.id));
    CHECK(bytes.find("SECRET") == std::string::npos);
    const Campaign file = storage::readCampaign(bytes)->campaign;
    CHECK(file.roster.all().size() == 1);
    CHECK(file.log.size() == 0);
}

TEST_CASE("Importing again shows what changed and keeps what happened at the table") {
    Table table({soldier("sergeant", "Maguire"), soldier("officer", "Ashworth")});
    const CharacterId id = table[0].id;
    const ReputationId reputation = table[0].reputations[0].id;
    table.play(setReputationParty(id, reputation, "Ashworth"));
    Campaign file = characterFile(table.campaign(), id);

    table.play(editCharacter(id, "", [](Character& c, const CharacterRules&) { c.gmNotes = "Doomed"; }));
    table.play(markWound(id, {"head"}, {1, 1}));
    table.play(awardXp(id, 3, "Oporto"));
    table.play(setReputationDamage(id, reputation, 2));
    table.roll(repairPlan(table[0], reputation, rules()), {"-"});
    const auto fresh = ReputationId::random();
    file.roster.edit(id, [&](Character& c) {
        setLevel(c, {{"dodge"}, {}}, 3, rules());
        c.reputations.push_back({.id = fresh, .nature = "Despised", .party = "the lieutenant", .rating = 1});
    });

    ImportPlan plan = planImport(table.campaign(), file);
    CHECK(plan.changes ==
          std::vector<Change>{{"Points", "85 of 85", "87 of 85"},
                              {"Dodge", "2", "3"},
                              {"Personal Reputation", "", "Despised 1, with the lieutenant"}});
    CHECK(plan.newReputations == std::vector{fresh});
    nameParty(plan, fresh, "Ashworth", table[1].id);
    table.play(importCharacter(plan));
    CHECK(table.campaign().roster.all().size() == 2);
    CHECK(table[0].gmNotes == "Doomed");
    CHECK(table[0].wounds.at({"head"}) == Wound{1, 1});
    CHECK(experience(table[0]).total() == 3);
    CHECK(table[0].reputations[0].rating == 1);
    CHECK(table[0].reputations[0].inCrisis());
    CHECK(table[0].reputations[0].person == table[1].id);
    CHECK(table[0].reputations[2].person == table[1].id);
}

TEST_CASE("A Reputation follows a man's new name, outlives him, and finds him again on undo") {
    Table table({soldier("sergeant", "Maguire"), soldier("officer", "Ashworth")});
    const CharacterId officer = table[1].id;
    table.play(setReputationParty(table[0].id, table[0].reputations[0].id, "Lieutenant Ashworth"));
    table.play(
        editCharacter(officer, "", [](Character& c, const CharacterRules&) { c.name = "Lord Ashworth"; }));
    table.play(removeCharacter(officer));
    CHECK(table[0].reputations[0].party == "Lord Ashworth");
    CHECK(storage::readCampaign(bytesOf(table.campaign())));
    table.document.undo();
    CHECK(table[0].reputations[0].person == officer);
}

TEST_CASE("A player taking in what the GM sent back gets his wounds, and an older file drops no Reputation") {
    Table table({soldier("sergeant", "Maguire")});
    const CharacterId id = table[0].id;
    const Campaign players = characterFile(table.campaign(), id);
    table.play(markWound(id, {"head"}, {1, 0}));
    table.play(setReputationDamage(id, table[0].reputations[0].id, 1));
    table.play(editCharacter(id, "", [](Character& c, const CharacterRules&) {
        c.reputations.push_back({.id = ReputationId::random(), .nature = "Coward", .rating = 1});
    }));
    CHECK(planImport(players, characterFile(table.campaign(), id)).merged == table[0]);
    CHECK(planImport(table.campaign(), players).merged == table[0]);
    CHECK(planImport(table.campaign(), players).missingReputations.size() == 1);
}

TEST_CASE("Editing or wounding a copy leaves the original alone") {
    const Character original = soldier("sergeant", "Maguire");
    Table table({original});
    const auto copy = CharacterId::random();
    table.play(duplicateCharacter(original.id, copy));
    table.play(markWound(copy, {"torso"}, {2, 2}));
    table.play(setReputationDamage(copy, original.reputations[0].id, 1));
    CHECK(table[0] == original);
    CHECK(table[1].reputations[0].damaged == 1);
}

} // namespace

} // namespace hmr

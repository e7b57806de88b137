#include "rules/commands/handover.h"
#include "support/catch.h"
#include "support/table.h"

#include <string>

namespace hmr {

namespace {

TEST_CASE("A player's file has no GM notes, no log and nobody else") {
    Character character = soldier("sergeant", "Maguire");
    character.gmNotes = "SECRET";
    Table table({character, soldier("officer", "Edmund Ashworth")});
    table.play(setReputationParty(character.id, character.reputations[0].id, "edmund ashworth"));
    REQUIRE(table[0].reputations[0].person == table[1].id);
    table.roll({.secret = true}, {"27"});
    const std::string bytes = bytesOf(characterFile(table.campaign(), character.id, {}));
    CHECK(bytes.find("SECRET") == std::string::npos);
    const Campaign file = storage::readCampaign(bytes)->campaign;
    CHECK(file.roster.all().size() == 1);
    CHECK(file.log.size() == 0);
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

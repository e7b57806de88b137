#include "app/importing.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/commands/sessions.h"
#include "storage/tables/table_editor.h"
#include "support/catch.h"
#include "support/table.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::app {

namespace {

SkillRef parrySkill() {
    return {{"parry"}, {}};
}

ImportPlan planOf(const Table& into, const std::string& bytes, std::optional<Version> prefer = {}) {
    return *planImport(*storage::readCampaign(bytes), into.campaign(), {.conflicts = {.prefer = prefer}});
}

void importWhole(Table& into, const std::string& bytes, std::optional<Version> prefer = {}) {
    const ImportPlan plan = planOf(into, bytes, prefer);
    INFO((plan.unanswered() == nullptr ? "" : plan.unanswered()->what));
    REQUIRE(plan.unanswered() == nullptr);
    into.play(plan.command);
    REQUIRE(storage::readCampaign(bytesOf(into.campaign())));
}

Table tableOf(const std::string& bytes) {
    Table table;
    table.document = Document(storage::readCampaign(bytes)->campaign);
    return table;
}

std::string input(const std::string& name) {
    return contentsOf(HMR_TESTS_FOLDER "/inputs/" + name);
}

Command paying(CharacterId id, int pence) {
    return editCharacter(id, "pay", [pence](Character& c, const CharacterRules&) { c.purse.pence += pence; });
}

Command editing(CharacterId id, const std::function<void(Character&)>& change) {
    return editCharacter(id, "edit", [change](Character& c, const CharacterRules&) { change(c); });
}

/// A GM with the sample, and Ashworth's player with the file that he was sent.
struct Post {
    Table gm = tableOf(bytesOf(storage::sampleCampaign()));
    CharacterId id = gm[0].id;
    int sent = 0;
    Table player = tableOf(fromGm());

    std::string fromGm() { return bytesOf(characterFile(gm.campaign(), id, {fmt::format("{:04}", ++sent)})); }

    /// The player saves his file, and opens it again next time.
    std::string fromPlayer() {
        std::string bytes = bytesOf(player.campaign());
        player = tableOf(bytes);
        return bytes;
    }
};

TEST_CASE("An import names what a player has raised without paying") {
    Post post;
    const auto checks = [&] {
        return fmt::format("{}", fmt::join(planOf(post.gm, post.fromPlayer()).lines, "\n"));
    };
    post.player.play(buyAdvance(post.id, parrySkill(), {}));
    CHECK(checks().find("no XP") == std::string::npos);
    post.player.play(editing(post.id, [](Character& man) { setLevel(man, {{"healing"}, {}}, 2, rules()); }));
    CHECK_SAYS(checks(), "Check: no XP was spent on Healing 1 and Healing 2");
}

TEST_CASE("A stale file undoes neither a purchase nor the loot, with or without a shared version") {
    Post post;
    post.gm.play(buyAdvance(post.id, parrySkill(), {}));
    post.gm.play(paying(post.id, 100 * Money::pound));
    const Character played = post.gm[0];
    importWhole(post.gm, GENERATE(true, false) ? post.fromPlayer() : input("player-stale.hmrchar"));
    CHECK(post.gm[0] == played);
    CHECK(trainingIn(played, parrySkill()).level == 3);
    CHECK(experience(played).total() == 0);
    CHECK(textOf(played.purse) == "£112");
}

TEST_CASE("A purchase is charged once, whether it was made at home or on both sides") {
    Post post;
    post.player.play(buyAdvance(post.id, parrySkill(), {}));
    if (GENERATE(true, false)) {
        post.gm.play(buyAdvance(post.id, parrySkill(), {}));
    }
    const std::string file =
        GENERATE(true, false) ? post.fromPlayer() : input("player-bought-at-home.hmrchar");
    importWhole(post.gm, file);
    importWhole(post.gm, file);
    CHECK(trainingIn(post.gm[0], parrySkill()).level == 3);
    CHECK(experience(post.gm[0]).total() == 0);
}

TEST_CASE("A spell or a Reputation bought on both sides is had once and paid for once") {
    Post post;
    for (Table* side : {&post.gm, &post.player}) {
        Spell spell = rules().magic.spells.front();
        spell.id = SpellId::random();
        side->play(learnSpell(post.id, spell, {}));
        side->play(buyAdvance(post.id, ReputationKind::Personal, {}));
    }
    const Character played = post.gm[0];
    importWhole(post.gm, post.fromPlayer());
    CHECK(post.gm[0] == played);
}

TEST_CASE("Both sides' changes are kept, and the table's wounds and harm stand") {
    Post post;
    const ReputationId reputation = post.gm[0].reputations[0].id;
    post.gm.play(markWound(post.id, {"head"}, {1, 1}));
    post.gm.play(editing(post.id, [](Character& c) {
        c.kit += "\nA silver watch";
        c.reputations[0].rating = c.reputations[0].lost = c.reputations[0].damaged = 1;
    }));
    post.gm.play(paying(post.id, 100));
    post.player.play(markWound(post.id, {"torso"}, {1, 0}));
    post.player.play(editing(post.id, [](Character& c) { c.kit += "\nA rope"; }));
    post.player.play(paying(post.id, -30));
    post.player.play(buyAdvance(post.id, reputation, {}));
    const Character played = post.gm[0];
    importWhole(post.gm, post.fromPlayer());
    const Character& merged = post.gm[0];
    CHECK(merged.wounds == played.wounds);
    CHECK(merged.gmNotes == played.gmNotes);
    CHECK(merged.kit == played.kit + "\nA rope");
    CHECK(merged.purse.pence == played.purse.pence - 30);
    CHECK(merged.reputations[0].rating == 2);
    CHECK(merged.reputations[0].damaged == 1);
    CHECK(merged.reputations[0].person == played.reputations[0].person);

    post.gm.play(startSession());
    importWhole(post.player, post.fromGm());
    CHECK(changesBetween(post.player[0], post.gm[0], rules()).empty());
    CHECK(post.player.campaign().clock == post.gm.campaign().clock);
}

TEST_CASE("A real clash is asked, and the ledger follows the answer") {
    Post post;
    post.gm.play(editing(post.id, [](Character& c) { setLevel(c, parrySkill(), 5, rules()); }));
    post.player.play(buyAdvance(post.id, parrySkill(), {}));
    const std::string file = post.fromPlayer();
    CHECK(planOf(post.gm, file).unanswered()->what == "Parry");
    const Version answer = GENERATE(Version::Here, Version::File);
    importWhole(post.gm, file, answer);
    importWhole(post.gm, file);
    importWhole(post.player, post.fromGm());
    for (const Table* side : {&post.gm, &post.player}) {
        CHECK(trainingIn((*side)[0], parrySkill()).level == (answer == Version::Here ? 5 : 3));
        CHECK(experience((*side)[0]).total() == (answer == Version::Here ? 3 : 0));
    }
}

TEST_CASE("The same XP spent on two things is a question") {
    Post post;
    post.gm.play(buyAdvance(post.id, SkillRef{{"dodge"}, {}}, {}));
    post.player.play(buyAdvance(post.id, parrySkill(), {}));
    const std::string file = post.fromPlayer();
    CHECK(planOf(post.gm, file).unanswered()->what == "There is too little XP for Parry 3");
    const Version answer = GENERATE(Version::Here, Version::File);
    importWhole(post.gm, file, answer);
    CHECK(trainingIn(post.gm[0], parrySkill()).level == (answer == Version::Here ? 2 : 3));
    CHECK(experience(post.gm[0]).total() == (answer == Version::Here ? 0 : -3));
}

TEST_CASE("What a player undoes after saving is undone for the GM too, and nothing counts twice") {
    const Scratch scratch;
    Post post;
    const auto saved = [&] {
        REQUIRE(post.player.document.saveAs(scratch / "his.hmrchar", Backups(scratch / "backups")));
        return contentsOf(scratch / "his.hmrchar");
    };
    const Character before = post.gm[0];
    post.player.play(buyAdvance(post.id, parrySkill(), {}));
    importWhole(post.gm, saved());
    post.player.document.undo();
    const int spent = GENERATE(0, 24);
    post.player.play(paying(post.id, -spent));
    importWhole(post.gm, saved());
    CHECK(post.gm[0].skills == before.skills);
    CHECK(post.gm[0].xp == before.xp);
    post.gm.play(paying(post.id, 100));
    importWhole(post.player, post.fromGm());
    CHECK(post.player[0].purse.pence == before.purse.pence - spent + 100);
}

TEST_CASE("An older copy of the campaign is shown what the file remembers, and can take it back") {
    Post post;
    Table older = tableOf(bytesOf(post.gm.campaign()));
    post.gm.play(paying(post.id, 100));
    post.gm.play(awardXp(post.id, 2, "Oporto"));
    const auto file = storage::readCampaign(post.fromGm());
    ImportAnswers answers;
    const auto shown = planImport(*file, older.campaign());
    for (const Conflict& conflict : shown->conflicts) {
        answers.conflicts.answers[conflict.id] = Version::File;
    }
    CHECK(shown->changes.empty());
    older.play(planImport(*file, older.campaign(), answers)->command);
    CHECK(older[0] == post.gm[0]);
}

TEST_CASE("A house rule that the GM withdraws leaves the player's file too") {
    Post post;
    for (const TableEdits& tables :
         {TableEdits{{"costs", {{"figures", {R"({"stat_cost":4})"}}}}}, TableEdits{}}) {
        post.gm.play(adoptRules({.tables = tables}, "edit"));
        importWhole(post.player, post.fromGm());
        CHECK(post.player.campaign().rules.house().tables == tables);
    }
}

TEST_CASE("An imported creature's attack and skill stay out of the players' files") {
    Post post;
    const std::string before = bytesOf(characterFile(post.gm.campaign(), post.id, {}));
    const auto source =
        readImport(HMR_TESTS_FOLDER "/inputs/foundry-creature-attack-skill.json", post.gm.campaign());
    post.gm.play(planImport(*source, post.gm.campaign())->command);
    CHECK(post.gm.campaign().rules.house().tables.contains("skills"));
    CHECK(bytesOf(characterFile(post.gm.campaign(), post.id, {})) == before);
}

TEST_CASE("Deleting at home a Reputation that was harmed in play is a clash") {
    Post post;
    post.gm.play(setReputationDamage(post.id, post.gm[0].reputations[0].id, 1));
    post.player.play(editing(post.id, [](Character& c) { c.reputations.erase(c.reputations.begin()); }));
    CHECK(planOf(post.gm, post.fromPlayer()).unanswered() != nullptr);
}

TEST_CASE("A friend's file, copied and renamed, is a question, and afterwards finds its own man") {
    Post post;
    const Character ashworth = post.gm[0];
    const int before = countOf(post.gm.campaign().roster.all());
    post.player.play(editing(post.id, [](Character& c) { c.name = "Bob Smith"; }));
    const std::string file = post.fromPlayer();
    for (const std::string& bytes : {file, input("player-copied.hmrchar")}) {
        CHECK(planOf(post.gm, bytes).unanswered()->what ==
              "Is Edmund Ashworth renamed Bob Smith, or is this another man?");
    }
    SECTION("another man") {
        importWhole(post.gm, file, Version::Here);
        post.player.play(paying(post.id, 7));
        importWhole(post.gm, post.fromPlayer());
        CHECK(post.gm[0] == ashworth);
        REQUIRE(countOf(post.gm.campaign().roster.all()) == before + 1);
        CHECK(post.gm[before].purse.pence == ashworth.purse.pence + 7);
        post.player.play(editing(post.id, [](Character& c) { c.name = "Robert Smith"; }));
        CHECK_SAYS(planOf(post.gm, post.fromPlayer()).unanswered()->what,
                   "Is Bob Smith renamed Robert Smith");
        Table original = tableOf(post.fromGm());
        CHECK(planOf(original, file).unanswered() != nullptr);
        post.id = post.gm[before].id;
        importWhole(post.player, post.fromGm());
        CHECK(post.player[0].id == post.id);
    }
    SECTION("renamed") {
        importWhole(post.gm, file, Version::File);
        CHECK(post.gm[0].name == "Bob Smith");
        CHECK(countOf(post.gm.campaign().roster.all()) == before);
    }
}

TEST_CASE("A new file with a known man's name is a question") {
    Post post;
    Campaign file = newCharacterFile(storage::standardRulebook(), 1);
    file.roster.edit(file.roster.all().front()->id, [](Character& c) { c.name = "EDMUND ASHWORTH"; });
    CHECK_SAYS(planOf(post.gm, bytesOf(file)).unanswered()->what, "who is already here");
}

TEST_CASE("Random play on both sides, with files that cross or come twice, loses nothing and charges nothing "
          "twice") {
    const std::vector<SkillRef> skills{parrySkill(), {{"dodge"}, {}}, {{"sight"}, {}}};
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
        INFO("seed " << seed);
        DiceSource dice(seed);
        Post post;
        post.gm.play(awardXp(post.id, 500, "enough for anything"));
        importWhole(post.player, post.fromGm());
        const Character start = post.gm[0];
        int pence = start.purse.pence;
        int awarded = experience(start).total();
        std::vector<int> highest(skills.size());
        std::vector<std::string> toGm{post.fromPlayer()};
        std::vector<std::string> toPlayer{post.fromGm()};
        const auto recent = [&](const std::vector<std::string>& files) {
            return files.at(std::max(0, countOf(files) - 1 - dice.below(3)));
        };
        for (int step = 0; step < 22; ++step) {
            const bool atTable = dice.below(2) == 0;
            Table& side = atTable ? post.gm : post.player;
            const int skill = dice.below(countOf(skills));
            switch (dice.below(5)) {
            case 0:
                // No two sums are alike, since the same change to the purse on both sides counts as one.
                side.play(paying(post.id, 1 << step));
                pence += 1 << step;
                break;
            case 1:
                side.play(buyAdvance(post.id, skills[skill], {}));
                highest[skill] = std::max(highest[skill], trainingIn(side[0], skills[skill]).level);
                break;
            case 2:
                post.gm.play(awardXp(post.id, 2, "play"));
                awarded += 2;
                break;
            case 3: atTable ? toPlayer.push_back(post.fromGm()) : toGm.push_back(post.fromPlayer()); break;
            default: importWhole(side, recent(atTable ? toGm : toPlayer));
            }
        }
        for (int exchange = 0; exchange < 2; ++exchange) {
            const std::string crossing = post.fromPlayer();
            importWhole(post.player, post.fromGm());
            importWhole(post.gm, crossing);
        }
        for (int skill = 0; skill < countOf(skills); ++skill) {
            const int first = trainingIn(start, skills[skill]).level;
            CHECK(trainingIn(post.gm[0], skills[skill]).level == std::max(first, highest[skill]));
            for (int level = first + 1; level <= highest[skill]; ++level) {
                awarded -= level * rules().creation.skillXp;
            }
        }
        CHECK(post.gm[0].purse.pence == pence);
        CHECK(experience(post.gm[0]).total() == awarded);
        CHECK(changesBetween(post.gm[0], post.player[0], rules()).empty());
    }
}

TEST_CASE("Importing house rules keeps the GM's own, and his school") {
    Table table = tableOf(input("campaign-with-school.hmr"));
    const Witchery witchery = table.campaign().rules.house().witchery;
    REQUIRE(witchery.schools.size() == 1);
    table.play(adoptRules(
        {.oneTally = true, .witchery = witchery, .tables = {{"weapons", {{"musket", {R"({"reload":3})"}}}}}},
        "edit"));
    const HouseRules own = table.campaign().rules.house();
    importWhole(table, input("rules-empty.hmrrules"));
    CHECK(table.campaign().rules.house() == own);
    Campaign namesake = rulesFile(table.campaign());
    HouseRules theirs = own;
    theirs.witchery.schools.front().id = SchoolId::random();
    namesake.rules = namesake.rules.with(theirs);
    importWhole(table, bytesOf(namesake));
    CHECK(table.campaign().rules.house() == own);

    const auto rulesWith = [](const std::string& musket) {
        return R"({"format": 3, "kind": "house_rules", "house_rules": {"location_die": true, "tables": {"weapons": {"musket": )" +
               musket + "}}}}";
    };
    importWhole(table, rulesWith(R"({"name": "Bess"})"));
    const auto musket = [&] { return byId(table.campaign().rules->character.weapons, WeaponId{"musket"}); };
    CHECK(musket().name == "Bess");
    CHECK(musket().reload == 3);
    CHECK(table.campaign().rules.house().oneTally);
    CHECK(table.campaign().rules.house().locationDie);
    CHECK(planOf(table, rulesWith(R"({"reload": 2})")).unanswered()->what == "Bess, reload");
    importWhole(table, rulesWith(R"({"reload": 2})"), Version::File);
    CHECK(musket().reload == 2);
    CHECK(table.campaign().rules.house().witchery == witchery);
}

} // namespace

} // namespace hmr::app

#include "rules/character/creation.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/warnings.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/muster.h"
#include "rules/combat/wounding.h"
#include "rules/commands/handover.h"
#include "rules/commands/sessions.h"
#include "rules/dice/odds.h"
#include "support/arena.h"
#include "support/catch.h"
#include "support/table.h"

#include <algorithm>
#include <map>
#include <tuple>
#include <vector>

namespace hmr {

namespace {

Spell spellOf(int normal, int hard, int wiggle) {
    return {.id = SpellId::random(),
            .name = "Charm",
            .powers = {Power{}},
            .normal = normal,
            .hard = hard,
            .wiggle = wiggle};
}

Character caster(const Spell& spell, Tradition tradition = Tradition::Folk) {
    Character character = soldier("private", "Dobbs");
    character.magic = Magician{.tradition = tradition, .spells = {spell}};
    return character;
}

TEST_CASE("Hard Dice are tens, and Wiggle Dice are set after the roll") {
    const Spell spell = spellOf(2, 1, 2);
    Table table({caster(spell)});
    const RollPlan plan{.roller = casting(table[0], spell, rules())};
    CHECK(table.preview(plan).odds.win == 1);
    table.roll(plan, {"/47", "7"});
    CHECK_SAYS(table.log(), "succeeds at casting Charm with 3×7");
    CHECK(table.campaign().log.at(0)->roll->roll.faces() == std::vector{4, 7, 7, 7, 10});
}

TEST_CASE("A spell's odds are those of playing every roll") {
    const auto [hard, wiggle, difficulty] =
        GENERATE(table<int, int, int>({{0, 1, 8}, {1, 0, 1}, {1, 0, 10}, {2, 0, 9}, {1, 1, 10}}));
    const Pool pool = settle(draftOf(spellOf(3, hard, wiggle)), rules().dice);
    int made = 0;
    for (int faces = 0; faces < 1000; ++faces) {
        const Roll roll = Roll({faces % 10 + 1, faces / 10 % 10 + 1, faces / 100 + 1}).with(dieFaces, hard);
        const Check check{.difficulty = difficulty};
        made += judge(check, roll.with(bestMasterFace(check, roll, {}, wiggle), wiggle).sets()).used ? 1 : 0;
    }
    CHECK(chance(pool, difficulty) == Approx(made / 1000.0));
}

TEST_CASE("A penalty takes a spell's normal dice, then its Hard Dice") {
    PoolDraft draft = draftOf(spellOf(1, 2, 1));
    draft.modifiers.add("dazed", -2, Origin::Reign);
    const Pool pool = settle(draft, rules().dice);
    CHECK(std::tuple(pool.loose(), countOf(pool.fixed), pool.wiggle) == std::tuple(0, 1, 1));
}

TEST_CASE("A spell costs points at creation, and afterwards XP for whatever it has gained") {
    Character character = soldier("private", "Dobbs");
    character.stage = GENERATE(Stage::Building, Stage::Ready);
    Table table({character});
    Spell spell = spellOf(3, 0, 0);
    table.play(learnSpell(character.id, spell, {}));
    spell.hard = 1;
    table.play(learnSpell(character.id, spell, {}));
    CHECK(pointsSpent(table[0], rules()).total() == 85 + 5);
    CHECK(experience(table[0]).total() == (character.stage == Stage::Building ? 0 : -5));
}

TEST_CASE("A sorcerer rolls his school's stat and Sorcery against the Intensity, and his school goes with "
          "his file") {
    const School school{.id = SchoolId::random(), .name = "Hedge", .stat = Stat::Body};
    const Spell spell{.id = SpellId::random(), .name = "Fog", .intensity = 4};
    Character character = caster(spell, Tradition::Sorcerer);
    character.magic.edit([&](Magician& magic) { magic.school = school.id; });
    setLevel(character, {{"sorcery"}, {}}, 2, rules());
    Table table({character});
    const auto foreign = [&] {
        return std::ranges::count(warningsFor(table[0], table.campaign().rules->character),
                                  Warning::Kind::ForeignMagic, &Warning::kind);
    };
    CHECK(foreign() == 1);
    table.play(editWitchery([&](Witchery& witchery) { witchery = {Witchery::Kind::Sorcery, {school}}; }));
    CHECK(foreign() == 0);
    const RollPlan plan{.roller = casting(table[0], spell, table.campaign().rules->character)};
    CHECK(table.preview(plan).setup.side.prompt.pool.terms.sum() == "Body 3 + Sorcery 2");
    CHECK(table.preview(plan).setup.check.difficulty == 4);
    CHECK(storage::readCampaign(bytesOf(characterFile(table.campaign(), character.id, {})))
              ->campaign.rules->character.witchery.schools == std::vector{school});
}

TEST_CASE("A spell is cast in a fight with its own dice") {
    const Spell spell = spellOf(2, 2, 0);
    Arena arena({caster(spell), soldier("french_line", "Jean")});
    arena.run([&](const CombatDraft& draft) {
        declare(draft, arena.id(0), Action{.kind = Action::Kind::Skill, .spell = spell.id}, false);
    });
    CHECK(arena.terms(0) == "normal dice 2 + Hard Dice 2");
    arena.type(0, {"/13"});
    arena.finishRound();
    CHECK_SAYS(arena.log(), "succeeds with 2×10: Cast Charm");
}

TEST_CASE("Every creature has a location for each height, and a place in its figure for each") {
    REQUIRE(rules().creatures.size() >= 3);
    for (const CreatureInfo& kind : rules().creatures) {
        INFO(kind.name);
        std::vector<int> heights;
        for (const LocationInfo& location : kind.body) {
            heights.insert(heights.end(), location.heights.begin(), location.heights.end());
        }
        std::ranges::sort(heights);
        CHECK(heights == std::vector{1, 2, 3, 4, 5, 6, 7, 8, 9, 10});
        CHECK(std::ranges::count(kind.body, LocationInfo::Kind::Torso, &LocationInfo::kind) == 1);
        Table table({newCreature(CharacterId::random(), kind, rules())});
        for (int height = 1; height <= dieFaces; ++height) {
            table.play(inCombat("shoot", [&](const CombatDraft& draft) {
                strikeWith(draft, table[0].id, {"musket"}, {6, height});
            }));
        }
        CHECK(dead(table[0], rules()));
        CHECK(storage::readCampaign(bytesOf(table.campaign()))->campaign == table.campaign());
    }
}

TEST_CASE("A dragon is hit in its own locations, through its own hide, and rolls its Expert Die") {
    Arena arena({armedWith("musket"),
                 newCreature(CharacterId::random(), byId(rules().creatures, CreatureId{"dragon"}), rules())});
    arena.attack(0, 1, "musket");
    arena.type(0, {"27"});
    arena.finishRound();
    CHECK(arena[1].wounds == std::map<LocationId, Wound>{{{"belly"}, {2, 4}}});
    arena.attack(1, 0, "dragon_jaws");
    CHECK(poolOf(arena.view(), arena.fighter(1)).fixed == std::vector{8});
}

} // namespace

} // namespace hmr

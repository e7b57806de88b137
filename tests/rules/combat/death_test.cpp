#include "rules/campaign/agenda.h"
#include "rules/character/wounds.h"
#include "rules/combat/muster.h"
#include "rules/combat/wounding.h"
#include "rules/commands/calendar.h"
#include "rules/story/challenges.h"
#include "support/catch.h"
#include "support/table.h"

namespace hmr {

namespace {

TEST_CASE("A man who was spared is unconscious, and another fatal wound is put to the GM again") {
    Table table({soldier("private", "Abel Dobbs")});
    const auto shoot = [&] {
        table.play(
            inCombat("shoot", [&](const CombatDraft& draft) { hurt(draft, table[0].id, {"head"}, {0, 4}); }));
    };
    shoot();
    table.make({Game::Table, "care.confirm_death", table[0].id, false});
    table.play(
        inCombat("hit", [&](const CombatDraft& draft) { hurt(draft, table[0].id, {"left_arm"}, {0, 1}); }));
    CHECK_FALSE(dead(table[0], rules()));
    CHECK_SAYS(table.log(), "would be dead, but the GM has ruled him alive");
    CHECK(table[0].condition.collapse == Collapse::Unconscious);
    if (GENERATE(true, false)) {
        table.play(passInterval({60 * Moment::day, true, true}));
    }
    SECTION("a shot") {
        shoot();
    }
    SECTION("a wound that passes from a limb") {
        table.play(inCombat(
            "maul", [&](const CombatDraft& draft) { hurt(draft, table[0].id, {"left_arm"}, {0, 20}); }));
    }
    SECTION("boxes marked by hand") {
        table.play(markWound(table[0].id, {"torso"}, {0, 10}));
    }
    CHECK(deathUnconfirmed(table[0], rules()));
}

TEST_CASE("Until his death is confirmed, a man joins new fights and shares a mission's reward") {
    Table table({soldier("private", "Abel Dobbs"), soldier("private", "Tom Pike")});
    table.play(markWound(table[0].id, {"head"}, {0, 4}));
    const bool confirmed = GENERATE(true, false);
    if (confirmed) {
        table.make({Game::Table, "care.confirm_death", table[0].id, true});
    }
    const auto id = NoteId::random();
    table.play({"reward", [id](Campaign& campaign, Context& context) {
                    campaign.journal.edit([&](Journal& journal) {
                        journal.notes.emplace_back(
                            Note{.id = id, .kind = Note::Kind::Mission, .mission = {.reward = {.xp = 3}}});
                    });
                    settleMission(campaign, context, id, true, Origin::Gm);
                }});
    CHECK(table[0].xp.empty() == confirmed);
    table.play(inCombat("fight", [](const CombatDraft& draft) { startFight(draft, FightId::random()); }));
    CHECK(combatOf(table.campaign())->fight.fighters.size() == (confirmed ? 1 : 2));
}

} // namespace

} // namespace hmr

#include "core/lookup.h"
#include "core/typed_date.h"
#include "rules/character/wounds.h"
#include "rules/combat/muster.h"
#include "rules/combat/overrides.h"
#include "rules/combat/wounding.h"
#include "rules/commands/calendar.h"
#include "support/arena.h"
#include "support/catch.h"

#include <string>
#include <utility>

namespace hmr {

namespace {

Wound torsoOf(const Character& character) {
    return woundAt(character, {"torso"});
}

void wound(Arena& arena, const std::string& weapon, Set set) {
    arena.run([&](const CombatDraft& draft) { strikeWith(draft, arena.id(0), {weapon}, set); });
}

TEST_CASE("A fast wound falls due each round until Vigor stops it") {
    Arena arena({soldier("private", "Dobbs")});
    wound(arena, "bayonet", {3, 8});
    CHECK(arena.toDos().empty());
    arena.finishRound();
    arena.settle({"-"});
    CHECK(torsoOf(arena[0]) == Wound{1, 5});
    arena.finishRound();
    CHECK_THROWS_AS(arena.next(), Refusal);
    arena.settle({"21"});
    CHECK(arena.toDos().empty());
    CHECK(arena[0].condition.bleeds.empty());
    CHECK(torsoOf(arena[0]) == Wound{1, 5});
}

TEST_CASE("Slow wounds follow the clock, each on its own") {
    Arena arena({soldier("private", "Dobbs")});
    wound(arena, "smallsword", {3, 8});
    arena.play(passInterval({59}));
    CHECK(arena.toDos().empty());
    wound(arena, "smallsword", {4, 8});
    arena.play(passInterval({3}));
    REQUIRE(arena.toDos().size() == 2);
    CHECK(arena.toDos()[0].count == 1);
    CHECK(arena.toDos()[1].count == 3);
    for (const ToDo& toDo : std::vector(arena.toDos())) {
        arena.make({Game::Table, "table.waive", toDo.id});
    }
    for (int round = 0; round < 20; ++round) {
        REQUIRE(arena.toDos().empty());
        arena.finishRound();
    }
    CHECK(arena.toDos().size() == 1);
}

TEST_CASE("Collapse claims Hard as Nails, the player picks its form, and a comrade revives him") {
    for (const auto& [form, skill] : {std::pair{"1", "Intimidate"}, {"2", "Knowledge 2"}}) {
        Arena arena({soldier("private", "Dobbs"), soldier("sergeant", "Maguire")}, 2);
        wound(arena, "musket", {2, 1});
        CHECK(arena[0].condition.maimed.at({"left_leg"}).infectionRisk);
        arena.settle({"-", form});
        CHECK_SAYS(arena.log(), "8d (Command 2 + Discipline 4 + Hard as Nails 2)");
        CHECK_THROWS_AS(arena.declare(0, Action::Kind::Dodge), Refusal);
        arena.declare(1, Action::Kind::Revive, 0);
        CHECK_SAYS(arena.terms(1), skill);
        arena.type(1, {"21"});
        arena.finishRound();
        CHECK(canAct(arena[0], rules()));
        CHECK(arena.fighter(1).actions.empty());
    }
}

TEST_CASE("The end of a fight takes away half of its own Shock, rounded up, and logs a summary") {
    Character bruised = soldier("private", "Dobbs");
    bruised.wounds[{"torso"}] = {2, 0};
    Arena arena({bruised});
    wound(arena, "musket_stock", {3, 8});
    arena.finishRound();
    arena.run(endFight);
    CHECK(torsoOf(arena[0]) == Wound{4, 0});
    CHECK_SAYS(arena.log(), "ends after 1 round.\nDobbs recovers 3 Shock.\nDobbs: 4 Shock.");
}

TEST_CASE("Healing and Vigor work once a day, and a week's rest turns a Killing to Shock") {
    Character hurt = soldier("private", "Dobbs");
    hurt.wounds[{"torso"}] = {7, 3};
    Table table({hurt});
    const auto tend = [&](Care care, const std::string& typed) {
        table.play(giveCare(care, hurt.id, carePlan(table.campaign(), care, hurt.id)), {typed});
    };
    const auto objection = [&](Care care) {
        return objectionTo(care, table[0], table.campaign().clock).value_or("");
    };
    CHECK(objection(Care::Mend) == "needs a day’s rest first");
    tend(Care::Dress, "31");
    tend(Care::Recover, "21");
    CHECK(torsoOf(table[0]) == Wound{2, 3});
    CHECK(objection(Care::Dress) == "already tried today");
    CHECK(objection(Care::Recover) == "already tried today");
    table.play(passInterval({1 * Moment::day, true}));
    CHECK(objection(Care::Mend).empty());
    tend(Care::Mend, "21");
    CHECK(torsoOf(table[0]) == Wound{3, 2});
    table.play(passInterval({5 * Moment::day, true}));
    CHECK(torsoOf(table[0]) == Wound{3, 2});
    table.play(passInterval({1 * Moment::day, true}));
    CHECK(torsoOf(table[0]) == Wound{4, 1});
}

TEST_CASE("A bleeding man gets no rest") {
    Arena arena({soldier("private", "Dobbs")});
    wound(arena, "smallsword", {3, 8});
    arena.play(passInterval({7 * Moment::day, true}));
    CHECK(torsoOf(arena[0]) == Wound{0, 3});
    CHECK_SAYS(arena.log(), "gets no rest");
}

TEST_CASE("Bleeding can be rolled against at once, with no fight and no time passing") {
    Arena arena({soldier("private", "Dobbs")});
    wound(arena, "smallsword", {4, 8});
    const auto owed = [&] {
        return std::ranges::count(arena.campaign().combat->toDos, ToDo::Kind::Bleeding, &ToDo::kind);
    };
    REQUIRE(owed() == 0);
    arena.make({{Game::Person, arena[0].id}, "care.stanch"});
    CHECK(owed() == 1);
}

TEST_CASE("A man of the party who ends a fight bleeding fast must roll to stop it") {
    Table table({soldier("private", "Abel Dobbs")});
    table.make({Game::Fight, "fight.start"});
    table.play({"a round", [id = table[0].id](Campaign& campaign, Context&) {
                    campaign.combat.edit([](Combat& combat) { combat.fights.at(0).round = 2; });
                    campaign.roster.edit(id, [](Character& man) {
                        man.condition.bleeds.push_back({.id = BleedId::random(), .rate = BleedRate::Round});
                    });
                }});
    table.make({Game::Fight, "fight.end"});
    CHECK_SAYS(dueMoves(table.campaign(), Viewer::gm(), Game::Table).at(0).label, "bleeding until it stops");
}

TEST_CASE("Two of the party who share a surname go by their whole names in a fight") {
    Table table({soldier("private", "Tom Brown"), soldier("private", "Sam Brown Jr"),
                 soldier("private", "Abel Dobbs")});
    table.make({Game::Fight, "fight.start"});
    const CombatView view = combatOf(table.campaign()).value();
    CHECK(view.nameOf(view.fighter(table[0].id)) == "Tom Brown");
    CHECK(view.nameOf(view.fighter(table[1].id)) == "Sam Brown Jr");
    CHECK(view.nameOf(view.fighter(table[2].id)) == "Dobbs");
}

TEST_CASE("Every day from 1799 to 1815 is saved and read as itself, and 1800 is no leap year") {
    int days = 0;
    for (Moment day = *momentAt(1799, 1, 1, 23, 59); day < *momentAt(1816, 1, 1);
         day = later(day, Moment::day), ++days) {
        REQUIRE(*readMoment(isoText(day)) == day);
    }
    CHECK(days == 17 * 365 + 3);
    CHECK_FALSE(readMoment("1800-02-29"));
    CHECK_FALSE(readMoment("1809-05-12 24:00"));
    CHECK(textOf(Clock{}.now) == "12 May 1809, 10:00");
}

} // namespace

} // namespace hmr

#include "rules/campaign/agenda.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/healing.h"
#include "rules/combat/infection.h"
#include "rules/combat/to_dos.h"
#include "rules/commands/calendar.h"
#include "storage/campaign/campaign_file.h"
#include "support/arena.h"
#include "support/catch.h"

#include <string>

namespace hmr {

namespace {

Character amputee() {
    Character man = soldier("private", "Dobbs");
    man.condition.maimed[{"left_leg"}] = {};
    return man;
}

std::string agendaText(const Campaign& campaign) {
    std::string text;
    for (const AgendaItem& due : agendaOf(campaign)) {
        text += due.what + ": " + due.detail + "\n";
    }
    return text;
}

TEST_CASE("An untreated limb is rolled for after a day, and a fever wounds him daily until it breaks") {
    Arena arena({amputee()});
    arena.play(passInterval({Moment::day - 1}));
    CHECK(arena.toDos().empty());
    CHECK_SAYS(agendaText(arena.campaign()), "Dobbs risks infection: Vigor within 1 hour");
    arena.play(passInterval({1}));
    CHECK_SAYS(agendaText(arena.campaign()), "Dobbs: infection");
    CHECK(storage::readCampaign(bytesOf(arena.campaign()))->campaign == arena.campaign());
    const Explained difficulty =
        arena.preview(*planFor(arena.toDos().at(0), arena.campaign().roster, rules())).setup.difficulty;
    CHECK(difficulty == Explained{{{"infection", 5, Origin::Ours}}});

    arena.settle({"24"});
    CHECK(afflictionsOf(arena[0], rules()) == std::vector<std::string>{"left leg maimed", "infected"});
    CHECK(arena[0].wounds.empty());
    arena.play(passInterval({3 * Moment::day}));
    CHECK(arena.toDos().at(0).count == 3);
    arena.settle({"-"});
    CHECK(woundAt(arena[0], {"torso"}) == Wound{0, 2});
    CHECK_SAYS(arena.log(), "fever worsens: 2 Killing to the torso.");
    CHECK_SAYS(arena.log(), "− fever 1");
    arena.settle({"25"});
    CHECK_FALSE(festers(arena[0].condition));
    CHECK(arena.toDos().empty());
}

TEST_CASE("Healing, or a good first roll, ends the risk of infection") {
    Arena arena({amputee()});
    arena.play(passInterval({Moment::day}));
    arena.makeFirst({Game::Person, arena.id(0)}, "care.heal", {"-"});
    REQUIRE(arena.toDos().size() == 1);
    if (GENERATE(true, false)) {
        arena.makeFirst({Game::Person, arena.id(0)}, "care.heal", {"24", "2"});
    } else {
        arena.settle({"25"});
    }
    arena.play(passInterval({Moment::day}));
    CHECK(arena.toDos().empty());
    CHECK(afflictionsOf(arena[0], rules()) == std::vector<std::string>{"left leg maimed"});
}

TEST_CASE("The app rolls against infection as time passes, and a man who cannot make a set dies of it") {
    Character frail = amputee();
    setStat(frail, Stat::Body, 1);
    setLevel(frail, {{"vigor"}, {}}, 0, rules());
    Table table({frail});
    table.play(passInterval({.minutes = 5 * Moment::day, .appRolls = true}));
    CHECK(woundAt(table[0], {"torso"}) == Wound{0, 8});
    table.play(passInterval({.minutes = Moment::day, .appRolls = true}));
    CHECK_SAYS(table.log(), "Dobbs dies of an infected wound.");
    CHECK(table.campaign().combat->toDos.empty());
}

} // namespace

} // namespace hmr

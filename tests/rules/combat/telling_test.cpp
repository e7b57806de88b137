#include "core/lookup.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/wounds.h"
#include "storage/campaign/campaign_file.h"
#include "support/arena.h"
#include "support/catch.h"

#include <string>
#include <tuple>

namespace hmr {

namespace {

TEST_CASE("A hit says what stays in the limb and what passes to the torso") {
    Arena arena({soldier("private", "Dobbs")});
    arena.strike(0, "musket", "23");
    CHECK_SAYS(arena.log(), "): 5 Killing in the left arm, and 3 Shock in the torso.");
    arena.strike(0, "musket", "23");
    CHECK_SAYS(arena.log(), "): no room in the left arm, and 5 Killing and 3 Shock in the torso.");
}

TEST_CASE("A limb that is hit again is not said to be maimed again") {
    Arena arena({soldier("private", "Dobbs")});
    arena.strike(0, "musket", "23");
    CHECK_SAYS(arena.log(), "Dobbs’ left arm is maimed");
    arena.strike(0, "musket", "23");
    CHECK(arena.log().find("is maimed") == arena.log().rfind("is maimed"));
}

TEST_CASE("A to-do's roll is logged as what happened, and then its sum") {
    Arena arena({soldier("private", "Dobbs")});
    arena.strike(0, "musket", "23");
    arena.settle({"21"});
    CHECK_SAYS(arena.log(), "Dobbs holds, and does not collapse. 8d (Command 2");
    CHECK(outcomeOf(*arena.campaign().log.at(arena.campaign().log.size() - 1)) == Outcome::Success);
    arena.revise("Rule it a failure", {"1"});
    CHECK_SAYS(arena.log(), "Dobbs collapses. 8d (Command 2");

    Arena bleeding({soldier("private", "Dobbs")});
    bleeding.strike(0, "bayonet", "38");
    bleeding.finishRound();
    bleeding.settle({"21"});
    CHECK_SAYS(bleeding.log(), "Dobbs stops bleeding. ");
}

TEST_CASE("The gravest wound is a torso near Collapse, and a maimed limb shows when it has healed") {
    Character man = soldier("private", "Dobbs");
    CHECK_FALSE(worstWound(man, rules()));
    man.condition.maimed[{"left_leg"}] = {};
    CHECK(worstWound(man, rules())->name == "left leg");
    CHECK(worstWound(man, rules())->maimed);
    man.wounds = {{{"left_leg"}, {0, 5}}, {{"right_leg"}, {1, 4}}, {{"torso"}, {2, 0}}};
    CHECK(worstWound(man, rules())->name == "right leg");
    man.wounds[{"torso"}] = {8, 0};
    CHECK(worstWound(man, rules())->name == "torso");
}

TEST_CASE("A mob's armour stops a set that would do no damage through it") {
    const auto [kind, typed, dropped] =
        GENERATE(table<std::string, std::string, int>({{"cuirassier", "38", 0},
                                                       {"cuirassier", "48", 1},
                                                       {"cuirassier", "25", 1},
                                                       {"cuirassier", "38 25", 1},
                                                       {"french_line", "38", 1}}));
    Arena arena({armedWith("dirk")});
    arena.makeFirst({Game::Fight, "newcomers"}, "fight.add_mob", {}, kind, 5);
    arena.makeFirst({Game::Fight, arena.id(1)}, "fight.wait");
    CHECK(storage::readCampaign(bytesOf(arena.campaign()))->campaign == arena.campaign());
    arena.attack(0, 1, "dirk");
    arena.type(0, {typed});
    arena.finishRound();
    CHECK(arena.fighter(1).mob->dropped == dropped);
    if (dropped == 0) {
        CHECK_SAYS(arena.log(), "stops it at the torso, leaving 0 damage (width 3");
    }
}

TEST_CASE("Each nation's infantry carry their own musket") {
    const auto gun = [](const Character& man) { return byId(rules().weapons, man.arms.front().weapon).name; };
    CHECK(gun(soldier("private", "Dobbs")) == "Brown Bess");
    Character man = soldier("french_line", "Roche");
    CHECK(gun(man) == "Charleville");
    setNation(man, NationId{"spanish"}, rules());
    CHECK(gun(man) == "Spanish musket");
    setTroop(man, TroopId{"halberdier"}, rules());
    CHECK(man.arms.size() == 1);
}

} // namespace

} // namespace hmr

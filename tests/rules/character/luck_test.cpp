#include "core/lookup.h"
#include "rules/character/advancement.h"
#include "rules/character/advantages.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/commands/sessions.h"
#include "rules/commands/skirmishes.h"
#include "storage/campaign/campaign_file.h"
#include "support/arena.h"
#include "support/catch.h"

#include <string>
#include <vector>

namespace hmr {

namespace {

Character giftedWith(const std::string& advantage, int level = 1) {
    Character man = soldier("officer", "Ashworth");
    setAdvantage(man, {advantage}, level, rules());
    return man;
}

TEST_CASE("Lucky rerolls once in a game session, and Fool Lucky as often as he pays") {
    Character man = giftedWith("lucky");
    setAdvantage(man, {"fool_lucky"}, 1, rules());
    Table table({man});
    const RollPlan plan{.roller = rollerFor(man.id, {{"dodge"}, {}}, rules())};
    table.roll(plan, {"-"});
    table.revise("Lucky", {"28"});
    CHECK_SAYS(table.log(), "succeeds at Dodge with 2×8");
    CHECK(table.campaign().log.at(0)->origin == Origin::Unconfirmed);
    CHECK(experience(table[0]).total() == 0);
    CHECK(storage::readCampaign(bytesOf(table.campaign()))->campaign == table.campaign());
    for (int times = 1; times <= 2; ++times) {
        table.roll(plan, {"-"});
        CHECK_THROWS(table.revise("Lucky", {"28"}));
        table.revise("Fool Lucky", {"29"});
        CHECK(experience(table[0]).total() == -times);
    }
    table.play(startSession());
    table.roll(plan, {"-"});
    table.revise("Lucky", {"30"});
    CHECK_SAYS(table.log(), "with 3×10");
}

TEST_CASE("Luck rerolls in a fight, in a skirmish and at cards") {
    const Character man = giftedWith("lucky");
    const std::vector<Set> second{{3, 7}};

    Arena arena({man, armedWith("knife")});
    arena.attack(0, 1, "pistol");
    arena.type(0, {"-"});
    arena.revise("Lucky", {"37"});
    CHECK(arena.view().fight.queue.at(0).set == second.front());

    Table skirmish({man, soldier("private", "Dobbs")});
    skirmish.makeFirst(Game::Skirmish, "skirmish.set_up");
    skirmish.makeFirst(Game::Skirmish, "skirmish.begin");
    skirmish.makeFirst(Game::Skirmish, "skirmish.roll", {"-"}, man.id);
    skirmish.revise("Lucky", {"37"});
    CHECK(skirmishOf(skirmish.campaign())->man(man.id).bout.roll->sets() == second);

    Table cards({man, soldier("private", "Dobbs")});
    cards.makeFirst({Game::Cards, "newcomers"}, "cards.party");
    cards.makeFirst(Game::Cards, "cards.hand", {"-"}, man.id);
    cards.revise("Lucky", {"37"});
    CHECK(cardsOf(cards.campaign()).table.seats.front().roll->sets() == second);
}

TEST_CASE("Beauty adds a die a level to Fascinate, and to nothing else") {
    const Table table({giftedWith("beauty", 3)});
    RollPlan plan{.roller = rollerFor(table[0].id, {{"fascinate"}, {}}, rules())};
    plan.roller.bonuses = {{table[0].id, {"beauty"}}};
    CHECK(table.preview(plan).setup.side.prompt.pool.terms.terms.back() ==
          Term{"Beauty", 3, Origin::Unconfirmed});
    plan.roller.skill = SkillRef{{"lie"}, {}};
    CHECK(table.preview(plan).setup.side.prompt.pool.terms.sum().find("Beauty") == std::string::npos);
}

TEST_CASE("Knack for Learning takes 1 XP off the skill that is written in, down to 1") {
    Character man = giftedWith("knack_for_learning");
    Advantage& knack = byId(man.advantages, AdvantageId{"knack_for_learning"});
    const auto cost = [&](const std::string& skill, int level) {
        setLevel(man, {{skill}, {}}, level - 1, rules());
        const auto offers = offersFor(man, rules());
        return byId(offers, Advance{SkillRef{{skill}, {}}}).cost.total();
    };
    knack.detail = "musket";
    CHECK(cost("weapon_musket", 4) == 3);
    CHECK(cost("weapon_musket", 1) == 1);
    CHECK(cost("dodge", 4) == 4);
    knack.detail = "juggling";
    CHECK_SAYS(effectOf(knack, rules()), "no skill has this name");
}

TEST_CASE("Every Advantage says what it is for") {
    for (const AdvantageInfo& info : rules().advantages) {
        INFO(info.name);
        CHECK_FALSE(info.effect.empty());
    }
}

} // namespace

} // namespace hmr

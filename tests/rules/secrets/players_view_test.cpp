#include "rules/combat/survey.h"
#include "rules/commands/cards.h"
#include "rules/commands/characters.h"
#include "rules/commands/ground.h"
#include "rules/commands/skirmishes.h"
#include "rules/gambling/seating.h"
#include "rules/papers/papers.h"
#include "rules/secrets/players_view.h"
#include "support/arena.h"
#include "support/catch.h"
#include "support/secrets.h"

#include <algorithm>
#include <string>
#include <variant>

namespace hmr {

namespace {

/// Maguire takes aim at a man whom the players do not know.
struct Watched : Arena {
    Watched() : Arena({soldier("sergeant", "Maguire"), soldier("private", "Dobbs"), spy()}, 2) {
        attack(0, 2, "musket");
    }

    static Character spy() {
        Character man = soldier("french_line", "Leroux");
        man.role = Role::Other;
        return man;
    }

    PlayersView screen(std::optional<AnnouncedRoll> roll = {}) const {
        return playersViewOf(campaign(), {.revealed = view().fight.id, .roll = std::move(roll)});
    }

    RollPlan sight(int who) const { return {.roller = rollerFor(id(who), {{"sight"}, {}}, rules())}; }
};

TEST_CASE("The players' screen words a roll from their own view, with its odds and its stake") {
    Watched fight;
    fight.run([&](const CombatDraft& draft) {
        draft.fight().fighters.front().edge.stake = Stake{fight[0].reputations.at(0).id, 1};
    });
    const auto open = fight.screen(AnnouncedRoll{fight.id(0)}).rolling;
    REQUIRE(open);
    CHECK_SAYS(open->what, "› A stranger");
    CHECK(open->pool == textOf(poolOf(fight.view(), fight.fighter(0))));
    CHECK_SAYS(open->stake, titleOf(fight[0].reputations.at(0)));
    CHECK_SAYS(open->terms, "50 yd");
    fight.play(drawFeature({"wall"}, {{49, -20}, {49, 20}}));
    const auto walled = fight.screen(AnnouncedRoll{fight.id(0)}).rolling;
    CHECK_SAYS(walled->terms, "wall");
    CHECK(walled->odds->chance < open->odds->chance);
}

TEST_CASE("The players' screen shows no roll that is secret, or another man's, or against one") {
    Watched fight;
    RollPlan plan = fight.sight(0);
    REQUIRE(fight.screen(AnnouncedRoll{fight.id(0), plan}).rolling);
    SECTION("secret") {
        plan.secret = true;
    }
    SECTION("another man's") {
        plan = fight.sight(2);
    }
    SECTION("against another man") {
        plan.rival = fight.sight(2).roller;
    }
    CHECK_FALSE(fight.screen(AnnouncedRoll{*plan.roller.who, plan}).rolling);
    fight.roll(plan, {"27"});
    CHECK_FALSE(fight.screen().lastDice);
}

TEST_CASE("The players' screen has the party's last dice, and a load for each firearm") {
    Watched fight;
    fight.play(editCharacter(fight.id(0), "arm", [](Character& man, const CharacterRules&) {
        man.arms.push_back(man.arms.front());
        man.arms.back().id = ArmId::random();
    }));
    fight.type(0, {"21"});
    CHECK(fight.screen().men.at(0).pool.value == "2×1");
    fight.finishRound();
    const PlayersView screen = fight.screen();
    REQUIRE(screen.lastDice);
    CHECK(screen.lastDice->used == Set{2, 1});
    const auto& firearms = screen.men.at(0).firearms;
    REQUIRE(firearms.size() == 2);
    CHECK(firearms[0].done < firearms[0].rounds);
    CHECK(firearms[1].done == firearms[1].rounds);
    CHECK(outputsForPlayers(fight.campaign()).at("screen").find("Leroux") == std::string::npos);
}

TEST_CASE("The players' screen shows who won at cards, and nothing of who cheated") {
    Table table({soldier("sergeant", "Maguire"), soldier("private", "Dobbs")});
    const auto run = [&](std::function<void(const GamblingDraft&)> rule,
                         const std::vector<std::string>& typed) {
        table.play(atCards("test", std::move(rule)), typed);
        return playersViewOf(table.campaign(),
                             {.first = Showing::Scene::Cards, .roll = AnnouncedRoll{table[0].id}});
    };
    const PlayersView honest = run(seatParty, {});
    const PlayersView crooked =
        run([&](const GamblingDraft& draft) { draft.seat(table[0].id).cheating = 2; }, {});
    REQUIRE(crooked.rolling);
    CHECK(crooked.rolling->pool == honest.rolling->pool);
    CHECK(crooked.men.at(0).pool.value == honest.men.at(0).pool.value);
    run([&](const GamblingDraft& draft) { playHand(draft, table[0].id); }, {"29"});
    const PlayersView down = run([&](const GamblingDraft& draft) { playHand(draft, table[1].id); }, {"-"});
    CHECK(down.men.at(0).hand == Roll::called({{2, 9}}));
    CHECK(down.men.at(0).won);
    const PlayersView paid = run([](const GamblingDraft& draft) { proceed(draft); }, {});
    CHECK(paid.men.at(0).won);
    CHECK_FALSE(paid.men.at(1).won);
    CHECK_SAYS(paid.lastResult, "Maguire wins");
}

TEST_CASE("The fight's paper draws the men to its scale") {
    Watched fight;
    fight.run([](const CombatDraft& draft) {
        draft.fight().fighters.front().position = {0, 0};
        draft.fight().fighters.back().position = {120, 0};
    });
    const auto blocks =
        groundOnPaper(fight.view(), {}, {{fight.id(0), "1"}, {fight.id(1), "2"}, {fight.id(2), "a"}});
    const auto& shapes = std::get<Drawing>(blocks.at(1)).shapes;
    const auto pointsOf = [&](const std::string& text) {
        const auto found = std::ranges::find(shapes, text, &Drawing::Shape::text);
        REQUIRE(found != shapes.end());
        return found->points;
    };
    const double bar = pointsOf("25 yards").back().x - pointsOf("25 yards").front().x;
    CHECK(std::lround((pointsOf("a").front().x - pointsOf("1").front().x) / bar * 25) == 120);
    CHECK(std::get<Report::Table>(blocks.back()).rows.at(0).at(1).spans.at(0).text == "120");
}

TEST_CASE("The players' screen gives no figure that the fog would make wrong") {
    Watched fight;
    fight.play(drawFeature({"wall"}, {{47, -20}, {47, 20}}));
    fight.play(coverWithFog());
    const auto rolling = [&] { return fight.screen(AnnouncedRoll{fight.id(0)}).rolling.value(); };
    CHECK(rolling().what == "Brown Bess › someone unseen");
    CHECK(rolling().pool == "?");
    CHECK_FALSE(rolling().odds);
    CHECK(fight.screen().men.front().pool.value == "?");

    fight.play(paintFog({fight.fighter(2).position}, 1, true));
    CHECK(rolling().pool == textOf(poolOf(fight.view(), fight.fighter(0))));
    CHECK(rolling().odds->of == "for a set");
    CHECK_SAYS(rolling().terms, "the fog may hide cover");

    fight.play(paintFog({fight.fighter(0).position, fight.fighter(2).position}, 6, true));
    CHECK(rolling().odds->chance ==
          chanceToHit(fight.view(), fight.fighter(0), fight.arm(0, "musket"), fight.fighter(2)));
}

} // namespace

} // namespace hmr

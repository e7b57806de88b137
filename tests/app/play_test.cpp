#include "app/play.h"
#include "rules/character/creation.h"
#include "rules/character/roll_setup.h"
#include "rules/character/wounds.h"
#include "rules/combat/overrides.h"
#include "rules/combat/wounding.h"
#include "rules/commands/calendar.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"
#include "rules/commands/skirmishes.h"
#include "support/arena.h"
#include "support/catch.h"

#include <algorithm>
#include <string>
#include <vector>

namespace hmr::app {

namespace {

/// A GM and two players, who make their moves through one `Play`.
struct Evening : Table {
    Evening() : Table({soldier("officer", "Ashworth"), soldier("private", "Dobbs")}) {}

    /// Returns the viewer's first move of this name whose label has these words in it, if there is one.
    std::optional<Move> find(const Viewer& viewer, const About& about, const std::string& name,
                             const std::string& words = {}) const {
        for (Move& move : movesFor(campaign(), viewer, about)) {
            if (move.id.name == name && move.label.find(words) != std::string::npos) {
                return std::move(move);
            }
        }
        return std::nullopt;
    }

    void start(const Viewer& viewer, const About& about, const std::string& name,
               const std::string& words = {}) {
        INFO(name << ' ' << words);
        const Status started = game.start(viewer, find(viewer, about, name, words).value().id);
        INFO((started ? "" : started.error().text()));
        REQUIRE(started);
    }

    void type(const Viewer& viewer, const std::string& text) {
        REQUIRE(game.answer(viewer, answerKeyOf(game.promptsFor(viewer).at(0)), text));
    }

    std::string due(const About& about) const {
        const std::vector<Move> listed = moves(about);
        const auto next = std::ranges::find(listed, Due::Now, &Move::due);
        return next == listed.end() ? "nothing" : next->label;
    }

    void edit(Command command) {
        play(std::move(command));
        game.follow();
    }

    /// Fills an arm with Killing, which calls for Collapse.
    void ruinArm(CharacterId who) {
        edit(markWound(who, {"left_arm"}, {0, 4}));
        edit(inCombat("wound", [who](const CombatDraft& draft) { hurt(draft, who, {"left_arm"}, {0, 1}); }));
    }

    void beginSkirmish() {
        start(gm, Game::Skirmish, "skirmish.set_up");
        edit(editTerms("terms", [](SkirmishTerms& terms) {
            terms.difficulty = 2;
            terms.fright = false;
        }));
        start(gm, Game::Skirmish, "skirmish.begin");
    }

    void enemyRolls(CharacterId against, const std::string& dice) {
        start(gm, {Game::Skirmish, against}, "skirmish.enemy_roll");
        type(gm, dice);
    }

    Play game{document};
    const CharacterId officer = (*this)[0].id;
    const CharacterId man = (*this)[1].id;
    const Viewer gm = Viewer::gm();
    Viewer ashworth = Viewer::playerOf(officer);
    Viewer dobbs = Viewer::playerOf(man);
};

TEST_CASE_METHOD(Evening, "A GM and two players fight a round at once, and nobody cancels another") {
    start(gm, Game::Fight, "fight.start");
    start(gm, {Game::Fight, "newcomers"}, "fight.add_enemies", "2");
    const std::vector<Seat> seats = seatsAt(campaign(), Game::Fight);
    start(gm, {Game::Fight, seats[2].id}, "fight.wait");
    start(gm, {Game::Fight, seats[3].id}, "fight.flag", "Hidden");
    start(gm, {Game::Fight, seats[3].id}, "fight.wait");
    const std::string seen = combatOf(campaign())->nameOf(combatOf(campaign())->fighter(seats[2].id));
    const std::string hidden = combatOf(campaign())->nameOf(combatOf(campaign())->fighter(seats[3].id));
    CHECK(everyMove(campaign(), dobbs, Game::Fight).empty());
    ashworth.revealed = dobbs.revealed = campaign().combat->current;

    for (const Move& move : everyMove(campaign(), dobbs, Game::Fight)) {
        REQUIRE(move.actor == man);
        REQUIRE(move.label.find(hidden) == std::string::npos);
    }
    CHECK_FALSE(game.start(dobbs, find(gm, Game::Fight, "fight.proceed")->id));
    CHECK_FALSE(game.start(dobbs, find(gm, {Game::Fight, officer}, "fight.dodge")->id));
    CHECK_FALSE(game.start(dobbs, find(gm, {Game::Fight, man}, "fight.fire", hidden)->id));
    start(dobbs, {Game::Fight, man}, "fight.fire", seen);
    start(ashworth, {Game::Fight, officer}, "fight.dodge");
    start(gm, Game::Fight, "fight.proceed");
    CHECK(due(Game::Fight) == "Lt Ashworth’s roll");

    start(ashworth, Game::Fight, "fight.roll");
    start(dobbs, Game::Fight, "fight.roll");
    CHECK(game.promptsFor(dobbs).size() == 1);
    CHECK(game.promptsFor(gm).size() == 2);
    CHECK_FALSE(game.answer(dobbs, answerKeyOf(game.promptsFor(ashworth).at(0)), "51"));
    start(gm, {Game::Fight, seats[2].id}, "fight.range", "25 yards");
    type(dobbs, "30");
    REQUIRE(game.pending(ashworth) != nullptr);
    type(gm, "24");
    CHECK(game.promptsFor(gm).empty());
    CHECK(due(Game::Fight) == "Apply the next set");
    start(gm, Game::Fight, "fight.proceed");
    CHECK(dead(campaign().roster.at(seats[2].id), rules()));
    start(gm, Game::Fight, "fight.proceed");
    CHECK(combatOf(campaign())->fight.round == 2);
    start(gm, Game::Fight, "fight.end");
    CHECK_FALSE(combatOf(campaign()));
}

TEST_CASE_METHOD(Evening, "A GM and two players play a skirmish to its end at once") {
    beginSkirmish();
    enemyRolls(officer, "-");
    start(dobbs, Game::Skirmish, "skirmish.roll");
    start(ashworth, Game::Skirmish, "skirmish.roll");
    enemyRolls(man, "-");
    type(dobbs, "22");
    type(ashworth, "35");
    CHECK_FALSE(find(dobbs, Game::Skirmish, "skirmish.roll"));
    start(gm, Game::Skirmish, "skirmish.proceed");

    CHECK_FALSE(find(dobbs, {Game::Skirmish, man}, "skirmish.order"));
    start(ashworth, {Game::Skirmish, officer}, "skirmish.order", "Dobbs");
    start(dobbs, Game::Skirmish, "skirmish.roll", "obey");
    // A player's move that the rules forbid waits for the GM's ruling.
    start(ashworth, {Game::Skirmish, officer}, "skirmish.rally");
    CHECK(game.promptsFor(ashworth).empty());
    type(dobbs, "21");
    CHECK_FALSE(game.answer(gm, answerKeyOf(game.promptsFor(gm).at(0)), "1"));
    CHECK(skirmishOf(campaign())->man(officer).intent.kind == Intent::Kind::Lead);
    for (const Viewer& player : {dobbs, ashworth}) {
        enemyRolls(*player.character, "-");
        start(player, Game::Skirmish, "skirmish.roll");
        type(player, "22");
    }
    start(gm, Game::Skirmish, "skirmish.proceed");
    start(ashworth, Game::Skirmish, "skirmish.roll", "finale");
    type(ashworth, "27");
    start(gm, Game::Skirmish, "skirmish.proceed");
    CHECK(campaign().skirmishes->all.at(0).ending >= Ending::Victory);
}

TEST_CASE_METHOD(Evening, "Collapse is due before a man next acts in a skirmish") {
    beginSkirmish();
    for (const CharacterId who : {officer, man}) {
        enemyRolls(who, "-");
        start(Viewer::playerOf(who), Game::Skirmish, "skirmish.roll");
        type(gm, "-");
    }
    ruinArm(man);
    CHECK(due(Game::Skirmish) == "Dobbs: Collapse");
    CHECK_FALSE(find(gm, Game::Skirmish, "skirmish.proceed"));
    CHECK_SAYS(refusal({{Game::Table, man}, "table.roll"}), "Collapse is to be rolled first");
    start(dobbs, Game::Skirmish, "table.owed");
    type(dobbs, "-");
    type(dobbs, "1");
    start(gm, Game::Skirmish, "skirmish.proceed");
    CHECK_FALSE(find(gm, Game::Skirmish, "skirmish.roll", "Dobbs"));
}

TEST_CASE_METHOD(Evening, "Bleeding by the round is settled before the next round of a skirmish") {
    beginSkirmish();
    start(gm, {Game::Skirmish, man}, "care.bleed", "round");
    for (const CharacterId who : {officer, man}) {
        start(gm, {Game::Skirmish, who}, "skirmish.wait");
    }
    start(gm, Game::Skirmish, "skirmish.proceed");
    CHECK_SAYS(due(Game::Skirmish), "Dobbs: bleeding");
    for (const char* dice : {"-", "-", "27"}) {
        REQUIRE_FALSE(find(gm, Game::Skirmish, "skirmish.proceed"));
        start(dobbs, Game::Skirmish, "table.owed");
        type(dobbs, dice);
    }
    CHECK(woundAt((*this)[1], {"torso"}).shock == 2);
    CHECK(due(Game::Skirmish) == "End the round");
}

TEST_CASE_METHOD(Evening, "The app rolls an enemy’s Collapse at once, and the GM can type over it") {
    start(gm, Game::Fight, "fight.start");
    start(gm, {Game::Fight, "newcomers"}, "fight.add_enemies", "1");
    const CharacterId enemy = seatsAt(campaign(), Game::Fight).back().id;
    edit(markWound(enemy, {"torso"}, {9, 0}));
    const Move fall = *find(gm, {Game::Fight, enemy}, "care.hurt");
    const auto& places = fall.fields.front().options;
    REQUIRE(game.start(gm, fall.id,
                       {static_cast<int>(std::ranges::find(places, "torso") - places.begin()), 1, 0}));
    CHECK(campaign().combat->toDos.empty());
    for (const auto& [dice, state] : {std::pair{"-", Collapse::Screaming}, {"27", Collapse::None}}) {
        REQUIRE(game.amend(gm, amendmentsTo(*game.last(), campaign()).back().key, std::nullopt));
        type(gm, dice);
        CHECK(campaign().roster.at(enemy).condition.collapse == state);
    }
    CHECK_SAYS(log(), "The GM types over these dice");
    document.undo();
    CHECK(campaign().roster.at(enemy).condition.collapse == Collapse::Screaming);
}

TEST_CASE("The app stops rolling for a man who is ruled alive and can never stop bleeding") {
    Character weakling = newCharacter(CharacterId::random(), rules());
    weakling.role = Role::Other;
    weakling.condition = {.bleeds = {{BleedId::random(), BleedRate::Round}}, .ruledDead = false};
    weakling.wounds[LocationId{"torso"}] = {0, 10};
    Table table({weakling});
    table.play(passInterval({Moment::hour}));
    CHECK_FALSE(dead(table[0], rules()));
    CHECK(table.campaign().combat->toDos.empty());
    CHECK(woundAt(table[0], {"torso"}).killing == 10);
}

TEST_CASE_METHOD(Evening, "What a man’s state forbids is refused or put to the GM, in every game") {
    start(gm, {Game::Cards, "newcomers"}, "cards.party");
    start(gm, {Game::Person, man}, "care.collapse", "Screaming");
    CHECK(cardsOf(campaign()).players().size() == 1);
    CHECK_SAYS(refusal({{Game::Cards, "newcomers"}, "cards.seat", man}), "Dobbs is screaming");
    CHECK_SAYS(refusal({{Game::Table, man}, "table.roll"}), "Dobbs is screaming");
    make({{Game::Cards, "newcomers"}, "cards.seat", man}, {"2"});
    CHECK_SAYS(log(), "The GM allows it");

    start(gm, {Game::Person, man}, "care.collapse", "On his feet");
    start(gm, {Game::Person, man}, "care.maim", "left arm");
    start(gm, Game::Fight, "fight.start");
    start(gm, {Game::Fight, man}, "fight.set_load", "3 rounds");
    CHECK_SAYS(refusal(find(gm, {Game::Fight, man}, "fight.load")->id), "needs both hands");
}

TEST_CASE_METHOD(Evening, "An absent man is left out of a prepared fight or skirmish when it is taken up") {
    start(gm, Game::Fight, "fight.start");
    start(gm, Game::Fight, "fight.put_aside");
    start(gm, Game::Skirmish, "skirmish.set_up");
    edit(setAbsent(man, true));
    start(gm, Game::Fight, "fight.take_up");
    for (const Game each : {Game::Fight, Game::Skirmish}) {
        REQUIRE(seatsAt(campaign(), each).size() == 1);
        CHECK(seatsAt(campaign(), each).front().id == officer);
    }
}

TEST_CASE_METHOD(Evening, "Rolled dice wait through other changes, and giving them up is logged") {
    const MoveId roll(Game::Table, "table.roll");
    REQUIRE(game.start(gm, roll, {RollPlan{.roller = {.stat = Stat::Sense}, .wholeParty = true}}));
    type(dobbs, "27");
    edit(renameCampaign("Talavera"));
    start(gm, Game::Fight, "fight.start");
    CHECK(game.promptsFor(gm).size() == 1);
    const Status another = game.start(gm, {{Game::Table, man}, "table.roll"});
    REQUIRE_FALSE(another);
    CHECK_SAYS(another.error().text(), "Finish “the party’s roll” first");
    game.cancel(gm);
    CHECK_SAYS(log(), "gives up “the party’s roll”, so it does not count. Already rolled: Dobbs: 2×7");

    const int entries = campaign().log.size();
    REQUIRE(game.start(gm, roll, {RollPlan{.wholeParty = true, .secret = true}}));
    CHECK(game.promptsFor(dobbs).empty());
    game.cancel(gm);
    CHECK(campaign().log.size() == entries);
}

TEST_CASE_METHOD(Evening, "Undo takes back the newest thing: an edit, a giving up, or one answer") {
    REQUIRE(game.start(gm, {Game::Table, "table.roll"}, {RollPlan{.wholeParty = true}}));
    const auto rollOne = [&] {
        REQUIRE(game.roll(gm, answerKeyOf(game.promptsFor(gm).at(0))));
        return std::get<Roll>(game.pending(gm)->attempt.dialogue.given().at(0).second);
    };
    const Roll first = rollOne();
    edit(renameCampaign("Talavera"));
    CHECK_FALSE(game.mayTakeBack());
    game.cancel(gm);
    for (int step = 0; step < 2; ++step) {
        document.undo();
        game.follow();
        CHECK(game.promptsFor(gm).size() == 1);
    }
    game.takeBack();
    CHECK(game.promptsFor(gm).empty());
    REQUIRE(game.start(gm, {Game::Table, "table.roll"}, {RollPlan{.wholeParty = true}}));
    CHECK(rollOne() == first);
}

TEST_CASE_METHOD(Evening, "A hit cannot be skipped or changed while a Collapse is owed") {
    start(gm, Game::Fight, "fight.start");
    start(gm, {Game::Fight, man}, "fight.melee", "Ashworth");
    makeFirst(Game::Fight, "fight.roll", {"27"}, man);
    REQUIRE(find(gm, Game::Fight, "fight.skip_set"));
    ruinArm(officer);
    CHECK_FALSE(find(gm, Game::Fight, "fight.skip_set"));
    CHECK_FALSE(find(gm, Game::Fight, "fight.set_width"));
}

TEST_CASE_METHOD(Evening, "Two attempts that wait at once never get the same dice from the app") {
    const RollPlan opposed{.roller = {.dice = 10}, .rival = Roller{.who = officer}};
    REQUIRE(game.start(gm, {Game::Table, "table.roll"}, {opposed}));
    REQUIRE(game.roll(gm, answerKeyOf(game.promptsFor(gm).at(0))));
    const Roll first = std::get<Roll>(game.pending(gm)->attempt.dialogue.given().at(0).second);
    play(rollDice({.roller = {.dice = 10}}, "roll"), {"27"});
    REQUIRE(document.perform(rollDice({.roller = {.dice = 10}}, "roll")));
    CHECK(campaign().log.at(campaign().log.size() - 1)->roll->roll != first);
}

TEST_CASE_METHOD(Evening,
                 "A player chooses what he brings to a roll, but not whose it is or what the GM adds") {
    RollPlan plan{.roller = rollerFor(officer, {{"dodge"}, {}}, rules())};
    plan.roller.modifier = 5;
    CHECK_FALSE(game.start(dobbs, {{Game::Table, officer}, "table.roll"}, {plan}));
    CHECK_FALSE(game.start(dobbs, {{Game::Table, man}, "table.roll"}, {7}));
    REQUIRE(game.start(dobbs, {{Game::Table, man}, "table.roll"}, {plan}));
    const auto prompt = std::get<RollPrompt>(game.promptsFor(dobbs).at(0));
    CHECK(prompt.key.who == man);
    CHECK(prompt.pool ==
          preview({.roller = rollerFor(man, {{"dodge"}, {}}, rules())}).setup.side.prompt.pool);
}

} // namespace

} // namespace hmr::app

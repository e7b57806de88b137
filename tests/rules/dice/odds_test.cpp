#include "core/dialogue.h"
#include "rules/dice/pool.h"
#include "support/catch.h"
#include "support/table.h"

#include <functional>
#include <optional>
#include <vector>

namespace hmr {

namespace {

/// Calls `visit` with every way that the dice can fall, and its chance.
void everyRoll(int dice, const std::function<void(const Roll&, double)>& visit,
               const Roll& soFar = Roll({}, Roll::Source::App), double likelihood = 1, int from = 1) {
    if (soFar.size() == dice) {
        visit(soFar, likelihood);
        return;
    }
    for (int face = from; face <= dieFaces; ++face) {
        everyRoll(dice, visit, soFar.with(face),
                  likelihood * (soFar.size() + 1) / (soFar.count(face) + 1) / dieFaces, face);
    }
}

/// The odds found by playing every roll through the table's own procedure.
Odds byPlaying(const Check& check, const Pool& mine, const Pool& theirs) {
    Odds odds;
    const Side side{.prompt = {.key = {.why = "a"}, .pool = mine}};
    const auto rival =
        check.contest ? std::optional(Side{.prompt = {.key = {.why = "b"}, .pool = theirs}}) : std::nullopt;
    everyRoll(mine.loose(), [&](const Roll& a, double chanceOfA) {
        everyRoll(theirs.loose(), [&](const Roll& b, double chanceOfB) {
            Dialogue dialogue(0);
            dialogue.takeDefaults();
            dialogue.answer(side.prompt, a);
            dialogue.answer(RollPrompt{.key = {.why = "b"}}, b);
            const Outcome outcome = resolve(check, side, rival, dialogue).verdict.outcome;
            (outcome == Outcome::Success ? odds.win
             : failed(outcome)           ? odds.lose
                                         : odds.tie) += chanceOfA * chanceOfB;
        });
    });
    return odds;
}

void checkAgainstPlay(const Check& check, const Pool& mine, const Pool& theirs = {}) {
    INFO(textOf(mine) << " against " << textOf(theirs) << ", Difficulty " << check.difficulty << ", actions "
                      << check.actions);
    const Odds shown = oddsOf(check, mine, theirs);
    const Odds played = byPlaying(check, mine, theirs);
    CHECK(shown.win == Approx(played.win).margin(1e-12));
    CHECK(shown.tie == Approx(played.tie).margin(1e-12));
    CHECK(shown.lose == Approx(played.lose).margin(1e-12));
}

TEST_CASE("The odds shown for a static roll are those of playing every roll") {
    for (const Pool& pool : std::vector<Pool>{{.dice = 0},
                                              {.dice = 1, .master = true},
                                              {.dice = 5},
                                              {.dice = 5, .master = true},
                                              {.dice = 5, .fixed = {8}},
                                              {.dice = 6, .master = true, .fixed = {3}},
                                              {.dice = 4, .fixed = {9, 9}}}) {
        for (const int difficulty : {1, 6}) {
            for (const int actions : {1, 2, 3}) {
                checkAgainstPlay({difficulty, actions}, pool);
            }
        }
    }
}

TEST_CASE("The odds shown for a contest or a block are those of playing every pair of rolls") {
    for (const Contest contest : {Contest::ByHeight, Contest::ByWidth, Contest::Block, Contest::TimedBlock}) {
        const Check check{.difficulty = 3, .contest = contest};
        checkAgainstPlay(check, {.dice = 4}, {.dice = 2});
        checkAgainstPlay(check, {.dice = 5, .fixed = {4, 4}}, {.dice = 4, .fixed = {6, 9}});
        checkAgainstPlay(check, {.dice = 4, .master = true}, {.dice = 3, .master = true});
    }
}

TEST_CASE("A penalty takes the Master Die first unless the house rule says last") {
    PoolDraft draft{.master = true};
    draft.base.add("skill", 7, Origin::Reign);
    addExtraActions(draft, 1, rules().dice);
    CHECK(textOf(settle(draft, rules().dice)) == "6d");
    const RulesInForce house(storage::standardRulebook(), {.masterDieLast = true});
    CHECK(textOf(settle(draft, house->character.dice)) == "5d+MD");
}

TEST_CASE("A called shot costs a die and fixes another, and aiming stops at two") {
    PoolDraft draft;
    draft.base.add("skill", 6, Origin::Reign);
    addCalledShot(draft, 10, rules().dice);
    addAim(draft, 3, rules().dice);
    const Pool pool = settle(draft, rules().dice);
    CHECK(pool.dice == 7);
    CHECK(pool.loose() == 6);
    CHECK(pool.terms.sum() == "skill 6 − called shot 1 + taking time 2");
}

TEST_CASE("The other measure breaks a tied contest") {
    CHECK(compare(Set{3, 7}, Set{2, 7}, Contest::ByHeight) > 0);
    CHECK(compare(Set{3, 2}, Set{2, 7}, Contest::ByHeight) < 0);
    CHECK(compare(Set{3, 2}, Set{2, 7}, Contest::ByWidth) > 0);
    CHECK(compare(Set{2, 2}, Set{2, 7}, Contest::ByWidth) < 0);
    CHECK(compare(Set{2, 7}, Set{2, 7}, Contest::ByWidth) == 0);
}

} // namespace

} // namespace hmr

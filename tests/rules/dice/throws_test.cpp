#include "rules/dice/throws.h"
#include "support/catch.h"
#include "support/table.h"

#include <vector>

namespace hmr {

namespace {

TEST_CASE("A throw is typed as its total, its hits or its faces") {
    const auto value = [](const char* text, DiceSpec dice) {
        const auto thrown = parseThrow(text, dice);
        return thrown ? thrown->value : -1;
    };
    for (const char* seven : {"7", "3 4", "3,4", "3+4", "/34", " 7 "}) {
        CHECK(value(seven, {2}) == 7);
    }
    CHECK(value("12", {2}) == 12);
    CHECK(value("/12", {2}) == 3);
    CHECK(value("11", {1, 12}) == 11);
    CHECK(value("0", {1, 10}) == 10);
    CHECK(value("2", {6, 6, 5}) == 2);
    CHECK(value("-", {6, 6, 5}) == 0);
    CHECK(value("/156623", {6, 6, 5}) == 3);
    CHECK(value("1", {3, 6, 5}) == 1);
    CHECK(value("1", {1, 6, 5}) == 1);
    CHECK(value("0", {1, 6, 5}) == 0);
    CHECK(value("/1", {1, 6, 5}) == 0);
    CHECK(value("/5", {1, 6, 5}) == 1);
    CHECK(value("11", {2, 6, 5}) == -1);
    for (const char* bad : {"", "1", "17", "34", "3 4 5", "x", "-", "/7", "99999999999999"}) {
        CHECK(value(bad, {2}) == -1);
    }
    CHECK(parseThrow("34", {2}).error().text() ==
          "That cannot be the total of 2d6. Type the total, 2 to 12, or / and the 2 dice.");
    CHECK(parseThrow("5", {1, 6, 5}).error().text() ==
          "That cannot be the hits of 1d6. Type the hits, 0 or 1, or / and the die.");
    CHECK_SAYS(parseThrow("/123", {2}).error().text(), "That is 3 dice.");
    CHECK(typingHint({}) == "Type the die, 1 to 6.");
}

TEST_CASE("The odds of a throw are those of listing every fall") {
    for (const DiceSpec dice : {DiceSpec{3}, DiceSpec{3, 6, 5}}) {
        std::vector<double> listed(dice.most() + 1);
        for (int fall = 0; fall < 216; ++fall) {
            listed[resultOf(dice, {fall % 6 + 1, fall / 6 % 6 + 1, fall / 36 + 1}).value] += 1.0 / 216;
        }
        for (int value = 0; value <= dice.most(); ++value) {
            CHECK(chancesOf(dice).at(value) == Approx(listed[value]).margin(1e-12));
        }
    }
}

TEST_CASE("A throw that is typed over keeps the step's other dice") {
    std::vector<int> seen;
    const auto rule = [&](Context& context) {
        seen = {throwFor(context, {.key = {{}, "first"}, .byApp = true}),
                throwFor(context, {.key = {{}, "second"}, .dice = {20}, .byApp = true})};
    };
    Dialogue dialogue(1809);
    REQUIRE(dialogue.run(rule));
    const std::vector<int> before = seen;
    dialogue.reopen({{}, "first"});
    REQUIRE_FALSE(dialogue.run(rule));
    dialogue.answer(dialogue.wanted().at(0), DiceResult{.value = before[0] % 6 + 1});
    REQUIRE(dialogue.run(rule));
    CHECK(seen == std::vector{before[0] % 6 + 1, before[1]});
}

} // namespace

} // namespace hmr

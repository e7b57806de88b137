#include "rules/dice/notation.h"
#include "support/catch.h"

#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

TEST_CASE("Dice are typed as the table calls them") {
    const std::vector<std::pair<std::string, std::string>> calls{
        {"27", "2×7"},        {"30", "3×10"},           {"27 31", "3×1, 2×7"},
        {"-", "no set"},      {"/1137779", "3×7, 2×1"}, {"2x7", "2×7"},
        {"2X7", "2×7"},       {"2×7", "2×7"},           {"27,31", "3×1, 2×7"},
        {"2 x 10", "2×10"},   {"210", "2×10"},          {" 27 , 31 ", "3×1, 2×7"},
        {"/10 10 3", "2×10"}, {"/1010", "2×10, 2×1"},   {"/1,2,3", "no set"},
        {"–", "no set"}};
    for (const auto& [typed, sets] : calls) {
        INFO(typed);
        CHECK(setsText(*parseRoll(typed)) == sets);
    }
    CHECK(parseRoll("/1137779")->waste() == std::vector{3, 9});
    CHECK_FALSE(parseRoll("27")->complete());
}

TEST_CASE("Dice that cannot be read say what to type") {
    for (const std::string typed : {"", "7", "17", "07", "277", "2x", "x7", "2x11", "2x-1", "abc", "/",
                                    "/12a", "27 -", "99 99 99 99", "-27", "99999999999x1"}) {
        INFO(typed);
        CHECK_FALSE(parseRoll(typed));
    }
    CHECK(parseRoll("27 17").error().text() == "17: a set is at least 2 wide. Type - for no set.");
}

TEST_CASE("A count of dice that looks wrong is only a warning") {
    const Pool pool{.dice = 5};
    CHECK(countWarning(*parseRoll("/1234"), pool) == "4 dice for a pool of 5");
    CHECK(countWarning(*parseRoll("37 31"), pool) == "6 dice for a pool of 5");
    CHECK_FALSE(countWarning(*parseRoll("27"), pool));
    CHECK_FALSE(countWarning(*parseRoll("/1234"), {.dice = 5, .master = true}));
}

TEST_CASE("A pool may name its ten-sided dice, and no others") {
    for (const std::string typed : {"7", "7d", "7d10", "7 D10", "6d10+md", "6d + 1MD"}) {
        INFO(typed);
        CHECK(parsePool(typed)->dice == 7);
    }
    CHECK(parsePool("6d10+md")->master);
    for (const std::string typed : {"7d6", "7d100", "d10", "7dd10", "7d10+2"}) {
        CHECK_FALSE(parsePool(typed));
    }
}

} // namespace

} // namespace hmr

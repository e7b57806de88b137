#include "rules/character/money.h"
#include "support/catch.h"

#include <string>

namespace hmr {

namespace {

std::string moneyRead(const std::string& typed) {
    const auto money = parseMoney(typed);
    return money ? textOf(*money) : money.error().text();
}

TEST_CASE("Money is read in the period’s spellings") {
    for (const std::string typed :
         {"£2.10.6", "2.10.6", "£ 2. 10. 6.", "£2-10-6", "£2–10–6", "£2:10:6", "£2 10 6", "£2 10/6",
          "£2/10/6d", "2l. 10s. 6d.", "L2 10s 6d", "L.2.10.6", "£2.10s.6d",
          "2 pounds, 10 shillings and 6 pence", "50/6", "2 gns 8sh 6d"}) {
        INFO(typed);
        CHECK(moneyRead(typed) == "£2 10s 6d");
    }
    CHECK(moneyRead("£2.10.-") == "£2 10s");
    CHECK(moneyRead("£2/–/6") == "£2 6d");
    CHECK(moneyRead("-£1,200.0.6") == "−£1200 6d");
}

TEST_CASE("A sum that could be decimal, or whose columns overflow, is refused") {
    for (const std::string typed :
         {"£2.10", "£2.50.6", "£2.10.12", "£1.000.000", "£2.10.6.1", "£2.10.6x", "6½d"}) {
        CHECK_SAYS(moneyRead(typed), "give each sum its coin");
    }
}

} // namespace

} // namespace hmr

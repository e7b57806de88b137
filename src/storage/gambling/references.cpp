#include "storage/gambling/references.h"

#include "storage/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace hmr::storage {

Status checkReferences(const CardTable& table, const Roster& roster) {
    Checker check;
    check.require(!table.stake || (table.stake->pence > 0 && *table.stake <= highestStake), "stake",
                  "expected from a penny to " + textOf(highestStake));
    check.require(std::ranges::count(table.seats, false, &Gambler::sittingOut) <= mostSeats, "seats",
                  fmt::format("more than {} are playing", mostSeats));
    check.each(
        table.seats, "seats", [](const Gambler& gambler) { return gambler.id; },
        [&](const Gambler& gambler, const std::string& place) {
            check.require(gambler.stranger.has_value() == (roster.find(gambler.id) == nullptr), place + ".id",
                          "a gambler is either a stranger or one of the characters");
            check.require(gambler.share.value_or(Money{}).pence >= 0, place + ".share",
                          "a share is not less than nothing");
        });
    return check.status();
}

} // namespace hmr::storage

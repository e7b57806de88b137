
#include "storage/checker.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace hmr::storage {

void checkCards(Checker& check, const Campaign& campaign) {
    const CardTable& table = *campaign.cards;
    check.require(!table.stake || (table.stake->pence > 0 && *table.stake <= highestStake), "cards.stake",
                  "expected from a penny to " + textOf(highestStake));
    check.require(std::ranges::count(table.seats, false, &Gambler::sittingOut) <= mostSeats, "cards.seats",
                  fmt::format("more than {} are playing", mostSeats));
    check.each(table.seats, "cards.seats", [&](const Gambler& gambler, const std::string& place) {
        check.require(gambler.stranger.has_value() == (campaign.roster.find(gambler.id) == nullptr),
                      place + ".id", "a gambler is either a stranger or one of the characters");
        check.require(gambler.share.value_or(Money{}).pence >= 0, place + ".share",
                      "a share is not less than nothing");
    });
}

} // namespace hmr::storage

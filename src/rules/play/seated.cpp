#include "rules/play/seated.h"

#include <algorithm>

namespace hmr {

std::optional<CharacterId> playerOf(const Campaign& campaign, CharacterId who) {
    const Character* character = campaign.roster.find(who);
    return character != nullptr && character->role == Role::Party ? std::optional(who) : std::nullopt;
}

char rowKeyAt(int place) {
    return place < countOf(rowKeys) ? rowKeys[place] : '\0';
}

std::vector<Seat> seatsAt(const Campaign& campaign, Game game) {
    constexpr int partyKeys = 10;
    std::vector<Seat> seats;
    if (const auto view = game == Game::Fight ? combatOf(campaign) : std::nullopt) {
        auto order = listOf(view->fight.fighters, [](const Fighter& each) { return &each; });
        std::ranges::stable_sort(order, {},
                                 [](const Fighter* each) { return std::pair(each->camp, each->seat); });
        for (const Fighter* each : order) {
            seats.push_back({each->id, each->camp == Camp::Theirs ? rowKeyAt(partyKeys + each->seat)
                                       : each->seat < partyKeys   ? rowKeyAt(each->seat)
                                                                  : '\0'});
        }
    }
    if (const auto view = game == Game::Skirmish ? skirmishOf(campaign) : std::nullopt) {
        for (const Skirmisher& man : view->skirmish.men) {
            seats.push_back({man.id, rowKeyAt(man.seat)});
        }
    }
    if (game == Game::Cards) {
        for (const Gambler& gambler : campaign.cards->seats) {
            seats.push_back({gambler.id, rowKeyAt(countOf(seats))});
        }
    }
    return seats;
}

Added addEdge(const MoveList& list, const Roller& roller, const std::function<Effect(const Roller&)>& set) {
    return list
        .add("edge", "Change the pool",
             [set](const Arguments& given) { return set(given.get<RollPlan>().roller)(given); })
        .planned({.roller = roller})
        .undo("change a pool");
}

} // namespace hmr

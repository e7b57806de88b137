#include "rules/gambling/seating.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace hmr {

namespace {

/// The GM's shares were of a different pot.
void dropShares(CardTable& table) {
    for (Gambler& gambler : table.seats) {
        gambler.share.reset();
    }
}

void requireRoom(const Cards& cards) {
    if (countOf(cards.scene().players()) >= mostSeats) {
        throw Refusal(fmt::format("The table seats {}.", mostSeats));
    }
    dropShares(cards.table);
}

void standUp(CardTable& table, Gambler& gambler) {
    const CharacterId id = gambler.id;
    gambler = {.id = id, .stranger = gambler.stranger, .sittingOut = true, .total = gambler.total};
    std::erase_if(table.seats, [&](const Gambler& each) { return each.id == id && each.total == Money{}; });
    dropShares(table);
}

} // namespace

void seatCharacter(const Cards& cards, CharacterId who) {
    Gambler* seated = findById(cards.table.seats, who);
    if (seated != nullptr && !seated->sittingOut) {
        return;
    }
    requireRoom(cards);
    if (seated != nullptr) {
        seated->sittingOut = false;
    } else {
        cards.table.seats.push_back({.id = cards.roster.at(who).id});
    }
}

void seatStranger(const Cards& cards, CharacterId id, const std::string& name) {
    requireRoom(cards);
    const auto taken = [&](const std::string& candidate) {
        return std::ranges::any_of(cards.table.seats, [&](const Gambler& gambler) {
            return cards.scene().nameOf(gambler) == candidate;
        });
    };
    std::string unique = name;
    for (int number = 2; taken(unique); ++number) {
        unique = fmt::format("{} {}", name, number);
    }
    cards.table.seats.push_back(
        {.id = id, .stranger = Stranger{.name = unique, .dice = cards.rules.strangerDice}});
}

void leaveTable(const Cards& cards, CharacterId who) {
    standUp(cards.table, cards.seat(who));
}

void setStake(const Cards& cards, Money stake) {
    if (stake.pence <= 0 || stake > highestStake) {
        throw Refusal(fmt::format("A stake is from a penny to {}.", textOf(highestStake)));
    }
    if (stake != cards.scene().stake()) {
        if (std::ranges::any_of(cards.table.seats,
                                [](const Gambler& gambler) { return gambler.roll.has_value(); })) {
            cards.context.note(
                {.kind = {"gambling.restaked"}, .words = {{"stake", textOf(stake)}}, .origin = Origin::Gm});
        }
        cards.table.stake = stake;
        dropShares(cards.table);
    }
}

void setPurse(const Cards& cards, CharacterId who, Money purse) {
    if (auto& stranger = cards.seat(who).stranger) {
        stranger->purse = purse;
    } else {
        cards.roster.edit(who, [&](Character& character) { character.purse = purse; });
    }
}

void endNight(const Cards& cards) {
    std::vector<std::string> totals;
    std::vector<Subject> gamblers;
    for (const Gambler& gambler : cards.table.seats) {
        const int pence = gambler.total.pence;
        gamblers.push_back(
            {gambler.stranger ? std::nullopt : std::optional(gambler.id), cards.scene().nameOf(gambler)});
        totals.push_back(
            cards.scene().nameOf(gambler) +
            (pence == 0 ? " even" : (pence > 0 ? " up " : " down ") + textOf(Money{std::abs(pence)})));
    }
    if (cards.table.handsPlayed > 0) {
        cards.context.note({.kind = {"gambling.night"},
                            .subjects = gamblers,
                            .numbers = {{"hands", cards.table.handsPlayed}},
                            .words = {{"totals", fmt::format("{}", fmt::join(totals, ", "))}},
                            .origin = Origin::Ours});
    }
    cards.table = {.stake = cards.table.stake};
}

void forgetGambler(CardTable& table, const Character& character, const CharacterRules& characters) {
    if (Gambler* gambler = findById(table.seats, character.id)) {
        gambler->id = CharacterId::random();
        gambler->stranger = Stranger{.name = shortName(character, characters), .purse = character.purse};
        standUp(table, *gambler);
    }
}

} // namespace hmr

#include "rules/gambling/seating.h"

#include "core/text.h"
#include "rules/character/fitness.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace hmr {

namespace {

/// Drops the shares that the GM has set, because the pot has changed.
void dropShares(CardTable& table) {
    for (Gambler& gambler : table.seats) {
        gambler.share.reset();
    }
}

void requireRoom(const GamblingDraft& draft) {
    if (countOf(draft.view().players()) >= mostSeats) {
        throw Refusal(fmt::format("The table seats {}.", mostSeats));
    }
    dropShares(draft.table);
}

void standUp(CardTable& table, Gambler& gambler) {
    const CharacterId id = gambler.id;
    gambler = {.id = id, .stranger = gambler.stranger, .sittingOut = true, .total = gambler.total};
    std::erase_if(table.seats, [&](const Gambler& each) { return each.id == id && each.total == Money{}; });
    dropShares(table);
}

} // namespace

void seatCharacter(const GamblingDraft& draft, CharacterId who) {
    Gambler* seated = findById(draft.table.seats, who);
    if (seated != nullptr && !seated->sittingOut) {
        return;
    }
    requireRoom(draft);
    if (seated != nullptr) {
        seated->sittingOut = false;
    } else {
        draft.table.seats.push_back({.id = draft.roster.at(who).id});
    }
}

void seatParty(const GamblingDraft& draft) {
    for (const Character* character : draft.roster.together()) {
        if (!whyUnfit(*character, Requirement::Awake, draft.characters)) {
            seatCharacter(draft, character->id);
        }
    }
    if (draft.table.seats.empty()) {
        throw Refusal(
            "Nobody in the party is present and fit to play. Seat a stranger, or make a character.");
    }
}

void seatStranger(const GamblingDraft& draft, CharacterId id, const std::string& name) {
    requireRoom(draft);
    const auto taken = [&](const std::string& candidate) {
        return std::ranges::any_of(draft.table.seats, [&](const Gambler& gambler) {
            return draft.view().nameOf(gambler) == candidate;
        });
    };
    std::string unique = name;
    for (int number = 2; taken(unique); ++number) {
        unique = fmt::format("{} {}", name, number);
    }
    draft.table.seats.push_back(
        {.id = id, .stranger = Stranger{.name = unique, .dice = draft.rules.strangerDice}});
}

void leaveTable(const GamblingDraft& draft, CharacterId who) {
    standUp(draft.table, draft.seat(who));
}

void setStake(const GamblingDraft& draft, Money stake) {
    if (stake.pence <= 0 || stake > highestStake) {
        throw Refusal(fmt::format("A stake is from a penny to {}.", textOf(highestStake)));
    }
    if (stake != draft.view().stake()) {
        if (std::ranges::any_of(draft.table.seats,
                                [](const Gambler& gambler) { return gambler.roll.has_value(); })) {
            draft.context.note(
                {.kind = {"gambling.restaked"}, .words = {{"stake", textOf(stake)}}, .origin = Origin::Gm});
        }
        draft.table.stake = stake;
        dropShares(draft.table);
    }
}

void setPurse(const GamblingDraft& draft, CharacterId who, Money purse) {
    if (auto& stranger = draft.seat(who).stranger) {
        stranger->purse = purse;
    } else {
        draft.roster.edit(who, [&](Character& character) { character.purse = purse; });
    }
}

void endNight(const GamblingDraft& draft) {
    std::vector<std::string> totals;
    std::vector<Subject> gamblers;
    for (const Gambler& gambler : draft.table.seats) {
        const int pence = gambler.total.pence;
        gamblers.push_back(
            {gambler.stranger ? std::nullopt : std::optional(gambler.id), draft.view().nameOf(gambler)});
        totals.push_back(
            draft.view().nameOf(gambler) +
            (pence == 0 ? " even" : (pence > 0 ? " up " : " down ") + textOf(Money{std::abs(pence)})));
    }
    if (draft.table.handsPlayed > 0) {
        draft.context.note({.kind = {"gambling.night"},
                            .subjects = gamblers,
                            .numbers = {{"hands", draft.table.handsPlayed}},
                            .words = {{"totals", listed(totals)}},
                            .origin = Origin::Ours});
    }
    draft.table = {.stake = draft.table.stake};
}

void forgetGambler(CardTable& table, const Character& character, const CharacterRules& characters) {
    if (Gambler* gambler = findById(table.seats, character.id)) {
        gambler->id = CharacterId::random();
        gambler->stranger = Stranger{.name = shortName(character, characters), .purse = character.purse};
        standUp(table, *gambler);
    }
}

} // namespace hmr

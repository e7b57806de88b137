#include "core/text.h"
#include "rules/character/wounds.h"
#include "rules/gambling/seating.h"
#include "rules/play/seated.h"
#include "rules/story/challenges.h"

#include <fmt/format.h>

namespace hmr {

namespace {

/// The app rolls for anyone outside the party once the players have shown their hands.
void addHands(const MoveList& list, const CardView& view) {
    const Gambler* next = view.nextUp();
    const bool owed = next != nullptr && (next->roll || playerOf(list.campaign(), next->id));
    if (owed && next->roll) {
        const std::string name = possessive(view.nameOf(*next)) + " top die";
        list.add({"cards.top_die", next->id}, name, with(askTopDie, next->id))
            .rolls()
            .row(next->id)
            .due()
            .by(playerOf(list.campaign(), next->id))
            .undo(name);
    } else if (!owed) {
        list.add("cards.proceed", next == nullptr ? "Share the pot" : "Roll the strangers’ hands",
                 with<GamblingDraft>(proceed))
            .row(next == nullptr ? std::nullopt : std::optional(next->id))
            .due();
    }
    for (const Gambler* gambler : view.players()) {
        const auto player = gambler->roll ? std::nullopt : playerOf(list.campaign(), gambler->id);
        const std::string name = possessive(view.nameOf(*gambler)) + " hand";
        list.add({"cards.hand", gambler->id, view.table.handsPlayed}, name, with(playHand, gambler->id))
            .rolls()
            .row(gambler->id)
            .due(player          ? Due::Now
                 : gambler->roll ? Due::No
                                 : Due::Later)
            .by(player)
            .needs(gambler->id, Requirement::Present)
            .undo(name);
    }
}

void addSeating(const MoveList& list, const CardView& view) {
    list.add("cards.stranger", "A stranger",
             [](const GamblingDraft& draft) { seatStranger(draft, CharacterId::random(), "Stranger"); })
        .undo("seat a stranger");
    list.add("cards.party", "The whole party", seatParty).undo("seat the party");
    const MoveList known = list.section();
    for (const auto& man : view.roster.all()) {
        const Gambler* seated = findById(view.table.seats, man->id);
        if ((seated == nullptr || seated->sittingOut) && !dead(*man, view.characters) &&
            onStrength(man->role)) {
            known.add({"cards.seat", man->id}, fullName(*man, view.characters), with(seatCharacter, man->id))
                .needs(man->id, Requirement::Present)
                .undo("seat a player");
        }
    }
}

void addGambler(const MoveList& outer, const CardView& view, const Gambler& gambler) {
    constexpr int mostCheating = 3;
    const CharacterId id = gambler.id;
    const auto edit = [id](const std::function<void(Gambler&)>& change) {
        return [=](const GamblingDraft& draft) { change(draft.seat(id)); };
    };
    const MoveList list = outer.named("rulings").section(view.nameOf(gambler));
    if (gambler.stranger) {
        list.add("cards.rename", "Rename…",
                 [edit](const Arguments& given) {
                     return edit(
                         [name = given.get<std::string>()](Gambler& each) { each.stranger->name = name; });
                 })
            .asking({{"His name", gambler.stranger->name, 1}})
            .undo("rename a stranger");
        list.submenu("His pool", 'p')
            .numbers("cards.pool", {1, dieFaces}, gambler.stranger->dice,
                     [&](int dice) { return edit([dice](Gambler& each) { each.stranger->dice = dice; }); });
    }
    list.add("cards.purse", "Change his purse…",
             [id](const Arguments& given) { return with(setPurse, id, given.get<Money>()); })
        .asking({{"Purse", view.purseOf(gambler)}})
        .undo("change a purse");
    if (gambler.sittingOut) {
        list.add("cards.deal_in", "Deal him in again", with(seatCharacter, id))
            .needs(id, Requirement::Present);
        return;
    }
    const auto player = gambler.roll ? std::nullopt : playerOf(list.campaign(), id);
    const auto cheating = [&](int dice) { return edit([dice](Gambler& each) { each.cheating = dice; }); };
    outer
        .add("cards.cheat", gambler.cheating == 0 ? "Cheat" : "Stop cheating",
             cheating(gambler.cheating == 0 ? view.rules.cheatingDice : 0))
        .objectingIf(gambler.roll.has_value(), "He has rolled this hand already.")
        .by(player);
    addEdge(outer, view.rollerOf(gambler), [edit](const Roller& roller) {
        return edit([roller](Gambler& each) { each = withEdgeOf(roller, each); });
    }).by(player);
    const MoveList cheats = list.submenu("Cheating", 'c');
    for (int dice = 0; dice <= mostCheating; ++dice) {
        cheats
            .add({"cards.cheating", dice}, dice == 0 ? "He plays fair" : fmt::format("+{}d", dice),
                 cheating(dice))
            .ticked(dice == gambler.cheating);
    }
    if (view.sharing()) {
        list.add("cards.share", "Say what he takes from this pot…",
                 [id](const Arguments& given) {
                     return with(adjustShare, id, std::optional(given.get<Money>()));
                 })
            .asking({{"What he takes from this pot", gambler.share.value_or(view.stake())}})
            .undo("adjust a share");
    }
    if (gambler.share) {
        list.add("cards.unshare", "Let the dice say what he takes",
                 with(adjustShare, id, std::optional<Money>()));
    }
    list.add("cards.leave", "He leaves the table", with(leaveTable, id)).by(player).undo("leave the table");
}

} // namespace

void cardMoves(const MovesWanted& wanted) {
    const CardView view = cardsOf(wanted.campaign);
    if (const auto list = wanted.about(); list && !view.table.seats.empty()) {
        if (view.players().size() > 1) {
            addHands(*list, view);
        }
        list->add("cards.stake", "Agree the stake…",
                  [](const Arguments& given) { return with(setStake, given.get<Money>()); })
            .asking({{"The stake that each puts in", view.stake()}});
        list->named("cards.whole")
            .add("cards.end", "End the night, and log the totals",
                 inCampaign("end the night at cards", closeCards))
            .undo("end the night at cards");
    }
    if (const auto list = wanted.about("newcomers")) {
        addSeating(*list, view);
    }
    wanted.aboutEach(view.table.seats, addGambler, view);
}

} // namespace hmr

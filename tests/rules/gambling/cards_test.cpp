#include "rules/campaign/agenda.h"
#include "rules/commands/cards.h"
#include "rules/commands/characters.h"
#include "rules/commands/skirmishes.h"
#include "rules/gambling/pot.h"
#include "rules/gambling/seating.h"
#include "rules/story/session_end.h"
#include "support/catch.h"
#include "support/table.h"

#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

struct CardGame : Table {
    CardGame()
        : Table(
              {soldier("sergeant", "Maguire"), soldier("private", "Dobbs"), soldier("officer", "Ashworth")}) {
        for (int seat = 0; seat < 3; ++seat) {
            run([who = id(seat)](const GamblingDraft& draft) {
                seatCharacter(draft, who);
                setPurse(draft, who, {Money::pound});
            });
        }
    }

    CharacterId id(int seat) const { return (*this)[seat].id; }

    CardView view() const { return cardsOf(campaign()); }

    void run(std::function<void(const GamblingDraft&)> rule, const std::vector<std::string>& typed = {}) {
        play(atCards("test", std::move(rule)), typed);
    }

    void hands(const std::vector<std::string>& typed) {
        for (int seat = 0; seat < countOf(typed); ++seat) {
            run([who = id(seat)](const GamblingDraft& draft) { playHand(draft, who); }, {typed[seat]});
        }
    }

    std::vector<int> share() {
        run([](const GamblingDraft& draft) { proceed(draft); });
        return {(*this)[0].purse.pence - Money::pound, (*this)[1].purse.pence - Money::pound,
                (*this)[2].purse.pence - Money::pound};
    }

    /// Purses and strangers' winnings together.
    int money() const {
        int pence = 0;
        for (const auto& character : campaign().roster.all()) {
            pence += character->purse.pence;
        }
        for (const Gambler& gambler : view().table.seats) {
            pence += gambler.stranger ? gambler.stranger->purse.pence : 0;
        }
        return pence;
    }
};

TEST_CASE("A man who is killed after he has shown his hand is paid, and is not dealt in again") {
    CardGame game;
    game.hands({"27", "-", "-"});
    game.play(markWound(game.id(0), {"head"}, {0, 4}));
    CHECK(game.share().front() > 0);
    CHECK(game.view().players().size() == 2);
}

TEST_CASE("Seating the party passes over a man who is screaming") {
    Character screamer = soldier("private", "Dobbs");
    screamer.condition.collapse = Collapse::Screaming;
    Table table({soldier("sergeant", "Maguire"), screamer});
    table.play(atCards("seat", seatParty));
    REQUIRE(table.campaign().cards->seats.size() == 1);
    CHECK(table.campaign().cards->seats.front().id == table[0].id);
}

TEST_CASE("The pot is shared by width, and the spare penny goes to the largest remainder") {
    CardGame game;
    game.hands({"34", "29", "-"});
    CHECK((*game.view().sharing())->sums.front() == "3s × 3/5, and a spare penny");
    CHECK(game.share() == std::vector{22 - 12, 14 - 12, -12});
    CHECK(game.view().table.seats.front().total.pence == 10);
    CHECK_FALSE(game.view().table.seats.front().roll);
}

TEST_CASE("With the house rule, winners keep their stakes") {
    CardGame game;
    game.play(setHouseRules({.winnersKeepStakes = true}));
    game.hands({"44", "29", "-"});
    CHECK(game.share() == std::vector{8, 4, -12});
}

TEST_CASE("When nobody has a set the top dice are asked for, and the GM may adjust the shares") {
    CardGame game;
    game.hands({"-", "/129", "/13"});
    REQUIRE(game.view().nextUp()->id == game.id(0));
    game.run([&](const GamblingDraft& draft) { askTopDie(draft, game.id(0)); }, {"8"});
    CHECK((*game.view().sharing())->payouts == std::vector<Money>{{18}, {18}, {0}});
    CHECK_THROWS_AS(game.run([&](const GamblingDraft& draft) { adjustShare(draft, game.id(2), Money{37}); }),
                    Refusal);
    game.run([&](const GamblingDraft& draft) { adjustShare(draft, game.id(2), Money{6}); });
    CHECK(game.share() == std::vector{3, 3, -6});
}

TEST_CASE("Money is never made or lost at cards") {
    DiceSource dice(7);
    CardGame game;
    const int before = game.money();
    for (int hand = 0; hand < 300; ++hand) {
        if (hand % 60 == 0) {
            game.run([id = CharacterId::random()](const GamblingDraft& draft) {
                seatStranger(draft, id, "Stranger");
            });
            game.play(setHouseRules({.winnersKeepStakes = hand % 120 == 0}));
        }
        game.run([pence = 1 + dice.below(999)](const GamblingDraft& draft) { setStake(draft, {pence}); });
        while (const Gambler* next = game.view().nextUp()) {
            REQUIRE(game.document.perform(
                atCards("hand", [id = next->id](const GamblingDraft& draft) { playHand(draft, id); })));
        }
        if (dice.below(4) == 0) {
            // It may be refused, and then changes nothing.
            static_cast<void>(game.document.perform(atCards(
                "adjust", [id = dice.pick(game.view().table.seats).id, pence = dice.below(1500)](
                              const GamblingDraft& draft) { adjustShare(draft, id, Money{pence}); })));
        }
        game.share();
        int totals = 0;
        for (const Gambler& gambler : game.view().table.seats) {
            totals += gambler.total.pence;
        }
        REQUIRE(game.money() == before);
        REQUIRE(totals == 0);
    }
}

TEST_CASE("The expected gains are those of playing every roll") {
    const std::vector<Pool> pools{{.dice = 3}, {.dice = 1}, {.dice = 1}};
    for (const bool keep : {false, true}) {
        const GamblingRules rules{.winnersKeepStakes = keep};
        const Money stake{60};
        std::vector<double> gains(pools.size());
        constexpr int rolls = 100'000;
        for (int roll = 0; roll < rolls; ++roll) {
            std::vector<Hand> hands;
            int faces = roll;
            for (const Pool& pool : pools) {
                Roll dice(std::vector<int>{});
                for (int die = 0; die < pool.dice; ++die, faces /= dieFaces) {
                    dice.add(faces % dieFaces + 1);
                }
                hands.push_back(handOf(dice));
            }
            const auto payouts = sharePot(stake, hands, rules)->payouts;
            for (std::size_t seat = 0; seat < gains.size(); ++seat) {
                gains[seat] += (static_cast<double>(payouts[seat].pence) / stake.pence - 1) / rolls;
            }
        }
        const std::vector<double> expected = expectedGains(pools, rules);
        for (std::size_t seat = 0; seat < gains.size(); ++seat) {
            CHECK(expected[seat] == Approx(gains[seat]));
        }
    }
}

TEST_CASE("Cheating adds dice and keeps the roll from the players, and a deleted player's winnings stay on "
          "the table") {
    CardGame game;
    const int fair = game.view().promptOf(game.view().table.seats[0]).pool.dice;
    game.run([&](const GamblingDraft& draft) { draft.seat(game.id(0)).cheating = 2; });
    CHECK(game.view().promptOf(game.view().table.seats[0]).pool.dice == fair + 2);
    game.hands({"25", "-", "-"});
    CHECK(game.campaign().log.at(0)->visibility == Visibility::GmOnly);
    game.share();
    game.play(removeCharacter(game.id(0)));
    CHECK(game.view().nameOf(game.view().table.seats[0]) == "Sgt Maguire");
    game.run(endNight);
    CHECK_SAYS(game.log(), "after 1 hand: Sgt Maguire up 2s");
}

TEST_CASE("Ending the game session ends the cards and tells of them, unless a hand is half played") {
    CardGame game;
    game.hands({"27", "-", "-"});
    game.share();
    const bool halfPlayed = GENERATE(false, true);
    game.hands(halfPlayed ? std::vector<std::string>{"25"} : std::vector<std::string>());
    const auto recap = NoteId::random();
    game.play(endSession({}, recap));
    CHECK(game.campaign().cards->seats.empty() == !halfPlayed);
    CHECK((game.campaign().journal->find(recap)->body.text.find("1 hand of cards") == std::string::npos) ==
          halfPlayed);
    CHECK(std::ranges::count(agendaOf(game.campaign()), AgendaItem::Kind::Cards, &AgendaItem::kind) ==
          (halfPlayed ? 1 : 0));
}

} // namespace

} // namespace hmr

#include "rules/commands/skirmishes.h"
#include "rules/gambling/pot.h"
#include "ui/pages/game_page.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/pages.h"
#include "ui/pages/seated_page.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hmr::ui {

namespace {

using Style = Cell::Style;

QString signedMoney(Money money) {
    return (money.pence > 0 ? "+" : money.pence < 0 ? "−" : "") + qt(textOf(Money{std::abs(money.pence)}));
}

/// Formats an expected gain. One of less than a shilling is shown in tenths of a penny.
QString expectedText(double pence) {
    if (std::abs(pence) >= Money::shilling) {
        return signedMoney({static_cast<int>(std::lround(pence))});
    }
    const QString size = QString::number(std::abs(pence), 'f', 1);
    return size == "0.0" ? tr("even") : (pence > 0 ? "+" : "−") + size + tr(" pence");
}

Cell handCell(const Gambler& gambler) {
    if (!gambler.roll) {
        return {.text = tr("to roll"), .style = Style::Link};
    }
    if (const auto set = handOf(*gambler.roll).set) {
        return {.text = qt(textOf(*set)), .style = Style::Strong, .tip = qt(setsText(*gambler.roll))};
    }
    return {.text = tr("no set"),
            .style = Style::Quiet,
            .aside = gambler.top > 0 ? tr("top %1").arg(*gambler.top) : ""};
}

class CardsPage : public SeatedPage {
public:
    explicit CardsPage(PageContext given)
        : SeatedPage(given, Game::Cards, tr("Players"),
                     {{tr("Player"), 26},
                      {tr("Pool"), 9, "rulings"},
                      {tr("Average gain"), 16},
                      {tr("Hand"), 15},
                      {tr("Takes"), 15, "cards.share", true},
                      {tr("Tonight"), 14},
                      {tr("Purse"), 18, "cards.purse", true}}) {
        const About newcomers(Game::Cards, "newcomers");
        pot_->setObjectName("pot");
        share_->display(tr("Share the pot"));
        QLayout* empty = column(
            {heading(tr("Cards"), 2.1),
             note(tr("An evening’s gambling. Each player puts in the stake and rolls Gambling, and the "
                     "pot is shared by the widths of their sets. The app updates each purse.")),
             row({primary(button(tr("Seat the party"), playing({newcomers, "cards.party"}))),
                  movesButton(tr("Seat someone"), [newcomers] { return About(newcomers); }, {}),
                  {}}),
             {}});
        QLayout* full = column(
            {column({row({{heading(tr("Cards"), 2.0), 1}, rules_}),
                     row({{night_, 1},
                          stake_,
                          addChip(tr("Seat")),
                          wholeChip(tr("End the night"), "cards.whole")},
                         4)},
                    0),
             {tableCard(), 100},
             {card(column({potCaption_, {scrolling(column({pot_, {}})), 1}, row({share_, {}})}, 3)), 1}},
            6);
        setPlainViews(empty, full);
    }

private:
    enum Place { Name, Dice, Expects, Hand, Takes, Tonight, Purse };

    void display() override {
        const CardView view = cardsOf(campaign());
        const int players = countOf(view.players());
        setPlaying(!view.table.seats.empty());
        showEmpty(view.table.seats.empty());
        stake_->display(tr("Stake %1").arg(qt(textOf(view.stake()))), true);
        night_->setSpans({strong(tr("Hand %1").arg(view.table.handsPlayed + 1)),
                          quiet(tr("  ·  %1  ·  a pot of %2")
                                    .arg(countText(players, tr("player"), tr("players")),
                                         qt(textOf(Money{view.stake().pence * players}))))});
        showHouseRules(*rules_, campaign().rules.house(), {Switch::Topic::Cards});
        std::vector<Pool> pools;
        for (const Gambler* gambler : view.players()) {
            pools.push_back(view.promptOf(*gambler).pool);
        }
        if (const std::pair question(pools, view.rules.winnersKeepStakes); question != asked_) {
            asked_ = question;
            gains_ = pools.size() < 2 ? std::vector<double>{} : expectedGains(pools, view.rules);
        }
        showRows([&](CharacterId id) { return gamblerCells(view, byId(view.table.seats, id)); });
        displayPot(view);
        if (players < 2) {
            suggest(tr("A game needs two players."));
        }
    }

    std::vector<Cell> gamblerCells(const CardView& view, const Gambler& gambler) const {
        const auto players = view.players();
        const auto player = static_cast<std::size_t>(std::ranges::find(players, &gambler) - players.begin());
        const auto sharing = view.sharing();
        const std::vector<Pool>& pools = asked_.first;
        std::vector<Cell> cells(Purse + 1);
        const Money purse = view.purseOf(gambler);
        cells[Name] = {.text = qt(view.nameOf(gambler)),
                       .style = gambler.sittingOut ? Style::Quiet : Style::Strong,
                       .badge = gambler.sittingOut
                                    ? Badge{tr("Left")}
                                    : Badge{gambler.cheating != 0 ? tr("Cheats") : "", Tone::Warning}};
        cells[Tonight] = {.text = gambler.total == Money{} ? tr("even") : signedMoney(gambler.total),
                          .style = gambler.total == Money{} ? Style::Quiet : Style::Plain};
        cells[Purse] = {.text = qt(textOf(purse)),
                        .badge = {purse.pence < 0 && !gambler.stranger ? tr("Debt") : "", Tone::Bad}};
        if (!gambler.sittingOut) {
            cells[Dice] = {.text = countText(pools[player].dice, tr("die"), tr("dice")),
                           .tip = qt(pools[player].terms.reasons())};
            cells[Hand] = handCell(gambler);
            if (player < gains_.size()) {
                cells[Expects] = {
                    .text = expectedText(gains_[player] * view.stake().pence),
                    .tip = tr("The average gain on a hand, over every way the dice can fall: %1 of a stake.")
                               .arg(gains_[player], 0, 'f', 3)};
            }
            if (sharing && *sharing) {
                const Money takes = (*sharing)->payouts[player];
                cells[Takes] = {.text = takes == Money{} ? tr("nothing") : qt(textOf(takes)),
                                .style = takes == Money{} ? Style::Quiet : Style::Strong,
                                .badge = {gambler.share ? tr("GM") : "", Tone::Warning},
                                .tip = qt((*sharing)->sums[player])};
            }
        }
        return cells;
    }

    void displayPot(const CardView& view) {
        const auto sharing = view.sharing();
        share_->setVisible(sharing && *sharing);
        potCaption_->setText(sharing ? tr("The pot") : tr("The hand"));
        if (!sharing) {
            return pot_->setSpans({quiet(
                view.players().size() < 2
                    ? tr("A game needs two. Press %1 to seat a stranger, or anyone from the roster.")
                          .arg(keyOf(Act::AddRow))
                    : tr("Type each player’s sets. The app then rolls for the strangers; to type their "
                         "dice instead, pick their rows."))});
        }
        if (!*sharing) {
            return pot_->setSpans({plain(qt(sharing->error().text()))});
        }
        std::vector<Span> lines{
            plain(tr("The pot of %1 is shared: %2.").arg(qt(textOf((*sharing)->pot)), qt((*sharing)->sum)))};
        const auto players = view.players();
        for (std::size_t index = 0; index < players.size(); ++index) {
            if ((*sharing)->payouts[index] != Money{}) {
                lines.insert(lines.end(), {strong(tr("\n%1 takes %2")
                                                      .arg(qt(view.nameOf(*players[index])),
                                                           qt(textOf((*sharing)->payouts[index])))),
                                           quiet(" (" + qt((*sharing)->sums[index]) + ")")});
            }
        }
        lines.push_back(quiet(tr("\nTo rule otherwise, click what a player takes, or pick him and press %1.")
                                  .arg(keyOf(Act::Overrule))));
        pot_->setSpans(lines);
    }

    Chip* stake_ =
        moveChip(pageContext(), Act::CardStake, {}, [] { return About(Game::Cards); }, "cards.stake");
    Chip* share_ = new Chip(tr("Enter"), [this] { pageContext().tray.proceed(); });
    SpanLabel* night_ = new SpanLabel(1);
    BadgeLabel* rules_ = new BadgeLabel;
    QLabel* potCaption_ = caption({});
    SpanLabel* pot_ = new SpanLabel;
    /// The pools and house rule that `gains_` was computed for. It is recomputed only when they change.
    std::pair<std::vector<Pool>, bool> asked_;
    std::vector<double> gains_;
};

} // namespace

QWidget* cardsPage(PageContext pageContext) {
    return new CardsPage(pageContext);
}

} // namespace hmr::ui

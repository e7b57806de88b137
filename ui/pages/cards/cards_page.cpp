#include "ui/pages/cards/cards_page.h"

#include "core/text.h"
#include "ui/models/text.h"
#include "ui/pages/cards/card_menus.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace hmr::ui {

CardsPage::CardsPage(PageContext pageContext, CardsFocus& focus)
    : TablePage(pageContext, focus), focus_(focus),
      table_(new CellView(seats_, tr("Players"), {26, 9, 16, 15, 15, 14, 18})),
      stake_(chipFor(pageContext.actions, Act::CardStake, {})),
      share_(new Chip(tr("Enter"), [this] { focus_.proceed(); })), empty_(buildEmpty()),
      playing_(buildTable()) {
    setLayout(row({{empty_, 1}, {playing_, 1}}));
    pageContext.actions.on(Act::CardStake, this, [this] { CardMenus(session(), focus_, *this).askStake(); });
    addRowKeys(qt(partyKeys), [this](QChar key) {
        const auto& seats = focus_.view().table.seats;
        if (const qsizetype place = qt(partyKeys).indexOf(key); place < countOf(seats)) {
            focus_.select(seats[place].id);
        }
    });
}

QWidget* CardsPage::buildEmpty() {
    const CardMenus menus(session(), focus_, *this);
    return widgetOf(
        column({heading(tr("Cards"), 2.1),
                note(tr("An evening’s gambling. Each player puts in the stake and rolls Gambling, and the "
                        "pot is shared by the widths of their sets. Purses keep themselves.")),
                row({primary(button(tr("Seat the party"), [menus] { menus.seatParty(); })),
                     menuButton(tr("Seat someone"), [menus](QMenu& menu) { menus.seat(menu); }),
                     {}}),
                {}}));
}

QWidget* CardsPage::buildTable() {
    const CardMenus menus(session(), focus_, *this);
    connectRows(
        table_, [this](const Click& click) { choose(click); },
        [this](const QModelIndex& index) {
            if (focus_.selected() != nullptr && focus_.selected()->id != seats_->keyAt(index)) {
                focus_.select(seats_->keyAt(index));
            }
        });
    table_->setLeastRowHeight(px(29));
    tableCard_ = card(column({table_}));
    tableCard_->layout()->setContentsMargins(px(5), px(3), px(5), px(3));
    pot_->setObjectName("pot");
    share_->display(tr("Share the pot"));
    QBoxLayout* header = column(
        {row({{heading(tr("Cards"), 2.0), 1}, rules_}),
         row({{night_, 1},
              stake_,
              menuChip(Act::AddRow, tr("Seat"), [menus](QMenu& menu) { menus.seat(menu); }),
              menuChip(Act::TableMenu, tr("End the night"), [menus](QMenu& menu) { menus.table(menu); })},
             4)},
        0);
    return widgetOf(
        column({header,
                {tableCard_, 100},
                {card(column({potCaption_, {scrolling(column({pot_, {}})), 1}, row({share_, {}})}, 3)), 1}},
               6));
}

void CardsPage::choose(const Click& click) {
    focus_.select(seats_->keyAt(click.index));
    const CardMenus menus(session(), focus_, *this);
    const int column = click.forMenu ? GamblersModel::Dice : click.index.column();
    if (column == GamblersModel::Purse) {
        menus.askPurse();
    } else if (column == GamblersModel::Takes && focus_.view().sharing() && !focus_.selected()->sittingOut) {
        menus.askShare();
    } else if (column == GamblersModel::Dice) {
        popUp(this, click.place, [&](QMenu& menu) { menus.player(menu); });
    }
    pageContext().actions[Act::FocusDice]->trigger();
}

void CardsPage::refresh() {
    const CardView view = focus_.view();
    if (focus_.active() && playing_->isHidden()) {
        pageContext().actions[Act::FocusDice]->trigger();
    }
    empty_->setVisible(!focus_.active());
    playing_->setVisible(focus_.active());
    const int players = countOf(view.players());
    stake_->display(tr("Stake %1").arg(qt(textOf(view.stake()))), true);
    night_->setSpans({strong(tr("Hand %1").arg(view.table.handsPlayed + 1)),
                      quiet(tr("  ·  %1  ·  a pot of %2")
                                .arg(countText(players, tr("player"), tr("players")),
                                     qt(textOf(Money{view.stake().pence * players}))))});
    showHouseRules(*rules_, session().campaign().rules.house(), {Switch::Topic::Cards});
    seats_->refresh(view);
    if (const Gambler* gambler = focus_.selected()) {
        table_->setCurrentIndex(seats_->indexOf(gambler->id, std::max(0, table_->currentIndex().column())));
    }
    tableCard_->setMaximumHeight(table_->fullHeight() + px(10));
    displayPot(view);
}

void CardsPage::displayPot(const CardView& view) {
    const auto sharing = view.sharing();
    share_->setVisible(sharing && *sharing);
    potCaption_->setText(sharing ? tr("The pot") : tr("The hand"));
    if (!sharing) {
        return pot_->setSpans(
            {quiet(view.players().size() < 2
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

} // namespace hmr::ui

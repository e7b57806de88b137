#include "ui/models/gamblers_model.h"

#include "rules/gambling/expectation.h"
#include "ui/models/tray_driver.h"

#include <cmath>
#include <cstddef>

namespace hmr::ui {

namespace {

using Style = Cell::Style;

QString signedMoney(Money money) {
    return (money.pence > 0 ? "+" : money.pence < 0 ? "−" : "") + qt(textOf(Money{std::abs(money.pence)}));
}

/// A gain of a few pence needs its fraction.
QString expectedText(double pence) {
    if (std::abs(pence) >= Money::shilling) {
        return signedMoney({static_cast<int>(std::lround(pence))});
    }
    const QString size = QString::number(std::abs(pence), 'f', 1);
    return size == "0.0" ? GamblersModel::tr("even")
                         : (pence > 0 ? "+" : "−") + size + GamblersModel::tr(" pence");
}

Cell handCell(const Gambler& gambler) {
    if (!gambler.roll) {
        return {.text = GamblersModel::tr("to roll"), .style = Style::Link};
    }
    if (const auto set = handOf(*gambler.roll).set) {
        return {.text = qt(textOf(*set)), .style = Style::Strong, .tip = qt(setsText(*gambler.roll))};
    }
    return {.text = GamblersModel::tr("no set"),
            .style = Style::Quiet,
            .aside = gambler.top > 0 ? GamblersModel::tr("top %1").arg(*gambler.top) : ""};
}

} // namespace

void GamblersModel::refresh(const CardView& view) {
    std::vector<Pool> pools;
    for (const Gambler* gambler : view.players()) {
        pools.push_back(view.promptOf(*gambler).pool);
    }
    if (const std::pair question(pools, view.rules.winnersKeepStakes); question != asked_) {
        asked_ = question;
        gains_ = pools.size() < 2 ? std::vector<double>{} : expectedGains(pools, view.rules);
    }
    const auto sharing = view.sharing();
    std::vector<Row> rows;
    std::size_t player = 0;
    for (const Gambler& gambler : view.table.seats) {
        std::vector<Cell> cells(Purse + 1);
        const Money purse = view.purseOf(gambler);
        cells[Name] = {.text = qt(view.nameOf(gambler)),
                       .style = gambler.sittingOut ? Style::Quiet : Style::Strong,
                       .badge = gambler.sittingOut
                                    ? Badge{tr("Left")}
                                    : Badge{gambler.cheating != 0 ? tr("Cheats") : "", Tone::Warning},
                       .key = qt(partyKeys).mid(countOf(rows), 1)};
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
            ++player;
        }
        rows.push_back({gambler.id, std::move(cells)});
    }
    sync(std::move(rows));
}

} // namespace hmr::ui

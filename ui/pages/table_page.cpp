#include "ui/pages/table_page.h"

#include <QItemSelectionModel>
#include <QKeySequence>
#include <QPushButton>
#include <QShortcut>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string_view>
#include <vector>

namespace hmr::ui {

TablePage::TablePage(PageContext pageContext, TrayDriver& driver)
    : Panel(pageContext.session), pageContext_(pageContext), driver_(driver) {
    connect(&driver, &TrayDriver::moved, this, &TablePage::refreshWhenSeen);
}

void TablePage::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    pageContext_.tray.setDriver(&driver_);
    if (driver_.active()) {
        pageContext_.actions[Act::FocusDice]->trigger();
        return;
    }
    for (QPushButton* first : findChildren<QPushButton*>()) {
        if (first->isVisible() && first->property("primary").toBool()) {
            return first->setFocus();
        }
    }
}

void TablePage::hideEvent(QHideEvent* event) {
    Panel::hideEvent(event);
    pageContext_.tray.releaseFrom(&driver_);
}

Chip* TablePage::menuChip(Act act, const QString& text, const std::function<void(QMenu&)>& fill) {
    Chip* chip = chipFor(pageContext_.actions, act, text + " ▾");
    pageContext_.actions.on(act, this, [chip, fill] {
        if (chip->isVisible()) {
            popUp(chip, chip->mapToGlobal(chip->rect().bottomLeft()), fill);
        }
    });
    return chip;
}

void TablePage::addRowKeys(const QString& keys, const std::function<void(QChar)>& pick) {
    for (const QChar key : keys) {
        connect(new QShortcut(QKeySequence(QString("Alt+") + key), this), &QShortcut::activated, this,
                [pick, key] { pick(key); });
    }
}

void TablePage::connectRows(CellView* table, const std::function<void(const Click&)>& choose,
                            const std::function<void(const QModelIndex&)>& follow) {
    table->showHeader();
    table->setScrolling();
    table->setFocusPolicy(Qt::TabFocus);
    connect(table, &CellView::chosen, this, [table, choose](const QModelIndex& index) {
        choose({index, table->viewport()->mapToGlobal(table->visualRect(index).bottomLeft()), false});
    });
    connect(table, &CellView::menuWanted, this,
            [choose](const QModelIndex& index, const QPoint& place) { choose({index, place, true}); });
    connect(
        table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [table, follow] {
            if (table->hasFocus() && table->currentIndex().isValid()) {
                follow(table->currentIndex());
            }
        },
        Qt::QueuedConnection);
}

void showHouseRules(BadgeLabel& badge, const HouseRules& house, std::initializer_list<Switch::Topic> topics) {
    const std::vector<std::string_view> on = switchesOn(house, topics);
    const bool merciful = contains(topics, Switch::Topic::Merciful) && presetOf(house) == Preset::Merciful;
    const bool onlyThat = on == switchesOn(house, {Switch::Topic::Merciful});
    badge.setBadge(on.empty() ? Badge{TablePage::tr("Rules as written")}
                              : Badge{!merciful  ? TablePage::tr("House rules")
                                      : onlyThat ? TablePage::tr("Merciful house rules")
                                                 : TablePage::tr("Merciful, and other house rules"),
                                      Tone::Warning},
                   qt(fmt::format("{}", fmt::join(on, "\n"))));
}

} // namespace hmr::ui

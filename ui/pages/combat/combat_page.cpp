#include "ui/pages/combat/combat_page.h"

#include "rules/combat/muster.h"
#include "rules/combat/round.h"
#include "ui/pages/combat/care_menu.h"
#include "ui/pages/combat/declare_menus.h"
#include "ui/pages/combat/gm_menus.h"
#include "ui/pages/combat/harm_dialogs.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QChar>
#include <QItemSelectionModel>
#include <QKeySequence>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QString>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

/// Above this many, rows tighten and the preview takes the log's place.
constexpr int roomyFighters = 8;

} // namespace

CombatPage::CombatPage(PageContext pageContext, FightFocus& focus)
    : TablePage(pageContext, focus), focus_(focus),
      table_(new CellView(fighters_, tr("Fighters"), {21, 29, 5, 12, 13, 22})),
      next_(new NextCard(pageContext, focus)), log_(new LogPanel(pageContext.session)),
      waiting_(buildWaiting()), fight_(buildFight()) {
    setLayout(row({{waiting_, 1}, {fight_, 1}}));
    addRowKeys(qt(partyKeys) + qt(enemyKeys), [this](QChar key) {
        for (const FightFocus::Seat& seat : focus_.seats()) {
            if (seat.key == key) {
                return focus_.select(seat.fighter->id);
            }
        }
    });
}

QWidget* CombatPage::buildWaiting() {
    auto* list = new CellView(fights_, tr("Fights"));
    connect(list, &CellView::chosen, this, [this](const QModelIndex& index) {
        session().perform(
            inCombat(utf8(tr("take up a fight")),
                     [id = fights_->keyAt(index)](const CombatDraft& draft) { draft.combat.current = id; }));
    });
    QFrame* prepared = card(column({caption(tr("Prepared, or put aside")), list}, 4));
    prepared->hide();
    connect(fights_, &CellModel::rowsInserted, prepared, &QWidget::show);
    connect(fights_, &CellModel::rowsRemoved, prepared,
            [this, prepared] { prepared->setVisible(fights_->rowCount() > 0); });
    QPushButton* start = primary(button(tr("Start a fight"), [this] {
        session().perform(
            inCombat(utf8(tr("start a fight")),
                     [id = FightId::random()](const CombatDraft& draft) { startFight(draft, id); }));
    }));
    return widgetOf(
        row({{scrolling(
                  column({heading(tr("Combat"), 2.1),
                          note(tr("Run a fight of a dozen or so, round by round. A new one begins with the "
                                  "party; add the enemy, and play it now or put it aside for the evening.")),
                          row({start, {}}),
                          prepared,
                          {}})),
              1},
             new LogPanel(session())},
            10));
}

QWidget* CombatPage::buildFight() {
    const GmMenus menus(pageContext(), focus_, *this);
    name_->setFont(headingFont(2.0));
    connectRows(
        table_, [this](const Click& click) { choose(click); },
        [this](const QModelIndex& index) {
            if (focus_.selected() != nullptr && focus_.selected()->id != fighters_->keyAt(index)) {
                focus_.select(fighters_->keyAt(index));
            }
        });
    pageContext().actions.on(Act::SkipRounds, this,
                             [this] { focus_.run(tr("skip until someone is loaded"), skipUntilLoaded); });
    pageContext().actions.on(Act::Cannon, this, [this] {
        askCannon(session(), *this,
                  focus_.selected() == nullptr ? std::nullopt : std::optional(focus_.selected()->id));
    });
    QBoxLayout* header = column(
        {row({{name_, 1}, rules_}),
         row({{phase_, 1},
              menuChip(Act::AddRow, tr("Add"), [menus](QMenu& menu) { menus.add(menu); }),
              chipFor(pageContext().actions, Act::SkipRounds, tr("Skip to loaded")),
              chipFor(pageContext().actions, Act::Cannon, tr("Cannon")),
              menuChip(Act::TableMenu, tr("End or put aside"), [menus](QMenu& menu) { menus.fights(menu); })},
             4)},
        0);
    tableCard_ = card(column({table_}));
    tableCard_->layout()->setContentsMargins(px(5), px(3), px(5), px(3));
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(px(10));
    grid_->setVerticalSpacing(px(6));
    grid_->setColumnStretch(0, 1);
    grid_->addLayout(header, 0, 0);
    grid_->addWidget(tableCard_, 1, 0);
    grid_->addWidget(next_, 2, 0);
    grid_->addWidget(log_, 0, 1, 3, 1);
    return widgetOf(grid_);
}

void CombatPage::choose(const Click& click) {
    const auto& [index, place, rightClick] = click;
    const FighterId id = fighters_->keyAt(index);
    const int column = index.column();
    focus_.select(id);
    const GmMenus menus(pageContext(), focus_, *this);
    const bool mob = focus_.selected()->mob.has_value();
    if (rightClick || (column == FightersModel::Wounds && mob)) {
        popUp(this, place, [&](QMenu& menu) { menus.fighter(menu); });
    } else if (column == FightersModel::Declared) {
        popUp(this, place, [&](QMenu& menu) { DeclareMenus(focus_, false).everything(menu); });
    } else if (column == FightersModel::Loading) {
        popUp(this, place, [&](QMenu& menu) { menus.loads(menu); });
    } else if (column == FightersModel::Wounds) {
        popUp(this, place, [&](QMenu& menu) { fillCareMenu(menu, pageContext(), *this, id); });
    } else {
        pageContext().actions[Act::FocusDice]->trigger();
    }
}

void CombatPage::arrange(bool crowded) {
    table_->setLeastRowHeight(px(crowded ? 26 : 29));
    tableCard_->setMaximumHeight(crowded ? QWIDGETSIZE_MAX : table_->fullHeight() + px(10));
    if (std::exchange(crowded_, crowded) == crowded) {
        return;
    }
    grid_->removeWidget(next_);
    if (crowded) {
        grid_->addWidget(next_, 0, 1, 3, 1);
    } else {
        grid_->addWidget(next_, 2, 0);
    }
    grid_->setRowStretch(1, 100);
    grid_->setRowStretch(2, crowded ? 0 : 1);
    log_->setVisible(!crowded);
    next_->setUpright(crowded);
}

void CombatPage::refresh() {
    const Campaign& campaign = session().campaign();
    const auto view = focus_.view();
    waiting_->setVisible(!view);
    if (view && fight_->isHidden()) {
        pageContext().actions[Act::FocusDice]->trigger();
    }
    fight_->setVisible(view.has_value());
    if (!view) {
        std::vector<KeyedModel<FightId>::Row> rows;
        for (const Fight& fight : campaign.combat->fights) {
            const QString stage =
                !fight.begun() ? tr("ready to run") : tr("put aside in round %1").arg(fight.round);
            rows.push_back({fight.id,
                            {{.text = qt(fight.name),
                              .style = Cell::Style::Link,
                              .below = tr("%1 fighters, %2").arg(fight.fighters.size()).arg(stage)}}});
        }
        fights_->sync(std::move(rows));
        return;
    }
    const Fight& fight = view->fight;
    name_->setText(qt(fight.name));
    std::vector spans{plain(tr("Round %1  ·  ").arg(fight.round))};
    for (const auto& [phase, text] : {std::pair{Phase::Declare, tr("Declare")},
                                      {Phase::Roll, tr("Roll")},
                                      {Phase::Resolve, tr("Resolve")}}) {
        spans.insert(spans.end(), {fight.phase == phase ? strong(text) : quiet(text),
                                   quiet(phase == Phase::Resolve ? "" : " › ")});
    }
    phase_->setSpans(spans);
    showHouseRules(*rules_, campaign.rules.house(), {Switch::Topic::Dice, Switch::Topic::Combat});
    fighters_->refresh(focus_);
    if (const Fighter* fighter = focus_.selected()) {
        table_->setCurrentIndex(
            fighters_->indexOf(fighter->id, std::max(0, table_->currentIndex().column())));
    }
    arrange(countOf(fight.fighters) > roomyFighters);
    next_->refresh();
}

} // namespace hmr::ui

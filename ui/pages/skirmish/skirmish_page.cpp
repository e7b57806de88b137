#include "ui/pages/skirmish/skirmish_page.h"

#include "ui/pages/combat/care_menu.h"
#include "ui/pages/skirmish/company_menus.h"
#include "ui/pages/skirmish/intent_menus.h"
#include "ui/pages/skirmish/ruling_menus.h"
#include "ui/widgets/log_panel.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr::ui {

SkirmishPage::SkirmishPage(PageContext pageContext, SkirmishFocus& focus)
    : TablePage(pageContext, focus), focus_(focus),
      table_(new CellView(men_, tr("Skirmishers"), {30, 30, 20, 9, 10, 22, 11, 31, 31})),
      tiles_(new TallyTiles(pageContext, focus)), step_(new StepCard(pageContext, focus)),
      waiting_(buildWaiting()), setup_(new SetupView(pageContext, focus)), play_(buildPlay()) {
    setLayout(row({{waiting_, 1}, {setup_, 1}, {play_, 1}}));
    setup_->hide();
    play_->hide();
    addRowKeys(qt(rowKeys), [this](QChar key) {
        if (!focus_.active()) {
            return;
        }
        const auto& men = focus_.view()->skirmish.men;
        if (const auto man = std::ranges::find(men, qt(rowKeys).indexOf(key), &Skirmisher::seat);
            man != men.end()) {
            focus_.select(man->id);
        }
    });
}

QWidget* SkirmishPage::buildWaiting() {
    auto* list = new CellView(skirmishes_, tr("Skirmishes"));
    const auto offer = [this](const QModelIndex& index, const QPoint& place) {
        popUp(this, place, [&](QMenu& menu) {
            const SkirmishId chosen = skirmishes_->keyAt(index);
            if (const Skirmish& skirmish = byId(session().campaign().skirmishes->all, chosen);
                skirmish.ending) {
                CompanyMenus(pageContext(), focus_, *this).carry(menu, skirmish.id);
            }
            addItem(menu, tr("Delete it"),
                    [this, id = skirmishes_->keyAt(index)] { session().perform(deleteSkirmish(id)); });
        });
    };
    connect(list, &CellView::chosen, this, [this, list, offer](const QModelIndex& index) {
        const SkirmishId id = skirmishes_->keyAt(index);
        if (byId(session().campaign().skirmishes->all, id).stage == Skirmish::Stage::Over) {
            offer(index, list->viewport()->mapToGlobal(list->visualRect(index).bottomLeft()));
        } else {
            session().perform(takeUpSkirmish(id));
        }
    });
    connect(list, &CellView::menuWanted, this, offer);
    listCard_ = card(column({caption(tr("Prepared, put aside or fought")), list}, 4));
    QPushButton* start = primary(
        button(tr("Set up a skirmish"), [this] { session().perform(setUpSkirmish(SkirmishId::random())); }));
    return widgetOf(
        row({{scrolling(column({heading(tr("Skirmish"), 2.1),
                                note(tr("Run the party’s part in an action too large for combat: a "
                                        "commander, an objective, and a pool of enemy dice against each man. "
                                        "While you set it up, a forecast shows what it is likely to cost.")),
                                row({start, {}}),
                                listCard_,
                                {}})),
              1},
             new LogPanel(session())},
            10));
}

QWidget* SkirmishPage::buildPlay() {
    const CompanyMenus menus(pageContext(), focus_, *this);
    title_->setFont(headingFont(2.0));
    terms_->setObjectName("skirmishTerms");
    connectRows(
        table_, [this](const Click& click) { choose(click); },
        [this](const QModelIndex& index) {
            if (focus_.selected() != nullptr && focus_.selected()->id != men_->keyAt(index)) {
                focus_.select(men_->keyAt(index));
            }
        });
    tableCard_ = card(column({table_}));
    tableCard_->layout()->setContentsMargins(px(5), px(3), px(5), px(3));
    auto* bars = new CellView(summary_, tr("Forecast at set-up"), {27, 54, 19});
    bars->showHeader();
    summaryCard_ = card(column({caption(tr("Forecast at set-up")), bars, {}}, 2));
    QBoxLayout* header =
        column({row({{title_, 1}, rules_}),
                row({{terms_, 1},
                     menuChip(Act::AddRow, tr("Add"), [menus](QMenu& menu) { menus.add(menu); }),
                     menuChip(Act::TableMenu, tr("Terms, end or put aside"),
                              [menus](QMenu& menu) { menus.whole(menu); })},
                    4)},
               0);
    log_ = new LogPanel(session());
    below_ = row({{step_, 3}, {summaryCard_, 2}});
    across_ = row({{column({header, tiles_, {tableCard_, 100}, {below_, 1}}, 6), 1}, log_}, 10);
    return widgetOf(across_);
}

/// With many men the rows tighten, and the preview takes the log's place.
void SkirmishPage::arrange(bool crowded) {
    table_->setLeastRowHeight(px(crowded ? 24 : 29));
    tableCard_->setMaximumHeight(crowded ? QWIDGETSIZE_MAX : table_->fullHeight() + px(10));
    if (log_->isHidden() == crowded) {
        return;
    }
    (crowded ? below_ : across_)->removeWidget(step_);
    if (crowded) {
        across_->addWidget(step_);
    } else {
        below_->insertWidget(0, step_, 3);
    }
    log_->setVisible(!crowded);
    step_->setUpright(crowded);
}

void SkirmishPage::choose(const Click& click) {
    using Column = SkirmishersModel::Column;
    const CharacterId id = men_->keyAt(click.index);
    const int column = click.index.column();
    focus_.select(id);
    const RulingMenus rulings(pageContext(), focus_, *this);
    const IntentMenus intents(pageContext(), focus_, *this);
    if (!click.forMenu && (column == Column::Name || column == Column::HisSet)) {
        return pageContext().actions[Act::FocusDice]->trigger();
    }
    const bool rounds = focus_.view()->skirmish.stage == Skirmish::Stage::Rounds;
    popUp(this, click.place, [&](QMenu& menu) {
        switch (click.forMenu || !rounds ? Column::Name : column) {
        case Column::Does: return intents.everything(menu);
        case Column::Orders: return intents.orders(menu);
        case Column::Dice: return rulings.pool(menu);
        case Column::Enemy:
        case Column::TheirSet: return rulings.enemy(menu);
        case Column::Outcome: rulings.contest(menu); return rulings.hit(menu);
        case Column::Wounds: return fillCareMenu(menu, pageContext(), *this, id);
        default: return rulings.man(menu);
        }
    });
}

void SkirmishPage::refresh() {
    const auto view = focus_.view();
    const bool playing = focus_.active();
    const bool newlySetUp = view && !playing && setup_->isHidden();
    if (playing && play_->isHidden()) {
        pageContext().actions[Act::FocusDice]->trigger();
    }
    waiting_->setVisible(!view);
    setup_->setVisible(view && !playing);
    play_->setVisible(playing);
    if (!view) {
        listSkirmishes();
    } else if (playing) {
        displayPlay(*view);
    } else if (newlySetUp && view->skirmish.terms.objective.empty()) {
        setup_->focusObjective();
    }
}

void SkirmishPage::listSkirmishes() {
    const Campaign& campaign = session().campaign();
    std::vector<KeyedModel<SkirmishId>::Row> rows;
    for (const Skirmish& skirmish : campaign.skirmishes->all) {
        const bool over = skirmish.stage == Skirmish::Stage::Over;
        const QString stage = over ? tr("over")
                              : skirmish.stage == Skirmish::Stage::Setup
                                  ? tr("ready to run")
                                  : tr("put aside in round %1").arg(skirmish.round);
        const auto ending = skirmish.ending;
        rows.push_back(
            {skirmish.id,
             {{.text = qt(titleOf(skirmish)),
               .style = over ? Cell::Style::Plain : Cell::Style::Link,
               .below = tr("Difficulty %1, %2")
                            .arg(difficultyOf(skirmish.terms, campaign.rules->skirmish).total())
                            .arg(stage),
               .badge = {ending ? qt(nameOf(*ending)) : "", ending > Ending::Stalemate   ? Tone::Good
                                                            : ending < Ending::Stalemate ? Tone::Bad
                                                                                         : Tone::Neutral}}}});
    }
    listCard_->setVisible(!rows.empty());
    skirmishes_->sync(std::move(rows));
}

void SkirmishPage::displayPlay(const SkirmishView& view) {
    constexpr int roomyMen = 6;
    const Skirmish& skirmish = view.skirmish;
    title_->setText(qt(titleOf(skirmish)));
    terms_->setSpans(
        {strong(
             skirmish.stage == Skirmish::Stage::Rounds
                 ? tr("Round %1 of %2").arg(skirmish.round).arg(std::max(skirmish.round, view.difficulty()))
                 : tr("The finale")),
         quiet(tr("  ·  Difficulty %1  ·  Threat %2  ·  ").arg(view.difficulty()).arg(view.threat()) +
               qt(enemyOf(skirmish.terms, view.rules)))});
    terms_->setExplanation(tr("Difficulty:\n%1\n\nThreat:\n%2")
                               .arg(qt(difficultyOf(skirmish.terms, view.rules).reasons()),
                                    qt(threatOf(skirmish.terms, view.rules).reasons())));
    showHouseRules(*rules_, session().campaign().rules.house(),
                   {Switch::Topic::Merciful, Switch::Topic::Skirmish});
    tiles_->display(view);
    men_->refresh(view);
    if (const Skirmisher* man = focus_.selected()) {
        table_->setCurrentIndex(men_->indexOf(man->id, std::max(0, table_->currentIndex().column())));
    }
    const bool crowded = countOf(skirmish.men) > roomyMen;
    arrange(crowded);
    step_->refresh();
    std::vector<KeyedModel<int>::Row> rows;
    for (const ForecastSummary& forecasts : skirmish.forecasts) {
        std::vector<Cell> cells = forecastCells(forecasts);
        cells.insert(cells.begin(), {.text = qt(forecasts.rules)});
        rows.push_back({countOf(rows), std::move(cells)});
    }
    summaryCard_->setVisible(!rows.empty() && !crowded);
    summary_->sync(std::move(rows));
}

} // namespace hmr::ui

#include "ui/pages/company/actions_tab.h"

#include "core/text.h"
#include "ui/pages/company/qualities_card.h"

#include <QItemSelectionModel>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace hmr::ui {

using Plan = CompanyFocus::Plan;

ActionsTab::ActionsTab(PageContext pageContext, CompanyFocus& focus)
    : CompanyPanel(pageContext.session, focus), list_(new CellView(actions_, tr("Actions"), {43, 42, 15})),
      ours_(new FactionForm(pageContext.session, focus, &Plan::ours)),
      theirs_(new FactionForm(pageContext.session, focus, &Plan::theirs)) {
    list_->showHeader();
    list_->setScrolling();
    list_->setFocusPolicy(Qt::TabFocus);
    connect(list_, &CellView::chosen, this, [this, pageContext](const QModelIndex& index) {
        pick(actions_->keyAt(index));
        pageContext.actions[Act::FocusDice]->trigger();
    });
    connect(
        list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
        [this] {
            if (list_->hasFocus() && list_->currentIndex().isValid()) {
                pick(actions_->keyAt(list_->currentIndex()));
            }
        },
        Qt::QueuedConnection);
    setLayout(column({scrolling(column(
        {row({{new QualitiesCard(session(), focus), 3}, {card(column({list_})), 5}}), card(terms()), {}},
        6))}));
}

QLayout* ActionsTab::terms() {
    const auto choice = [this](const std::function<void(Plan&, int)>& how) {
        return new Choice([this, how](int index) { focus().change([&](Plan& plan) { how(plan, index); }); });
    };
    way_ = choice([](Plan& plan, int index) { plan.way = index; });
    opponent_ = choice([this](Plan& plan, int index) { plan.theirs = opponents_.at(index); });
    difficulty_ = choice(
        [](Plan& plan, int index) { plan.difficulty = index == 0 ? std::nullopt : std::optional(index); });
    repair_ = choice([this](Plan& plan, int index) { plan.repair = damaged_.at(index); });
    opponentBox_ = widgetOf(labelled(tr("Against"), opponent_));
    repairBox_ = widgetOf(labelled(tr("Reputation"), repair_));
    prize_->setObjectName("prize");
    return column({row({{labelled(tr("Aim"), way_), 5},
                        {opponentBox_, 4},
                        {repairBox_, 4},
                        {labelled(tr("Difficulty"), difficulty_), 3}}),
                   row({{ours_, 1}, {theirs_, 1}}, 16), prize_},
                  6);
}

void ActionsTab::pick(const CompanyActionId& action) {
    if (focus().plan().action != action) {
        focus().change([&](Plan& plan) {
            plan.action = action;
            plan.way = 0;
            plan.difficulty.reset();
        });
    }
}

void ActionsTab::listActions(const Plan& plan) {
    const CompanyView view = companiesOf(session().campaign());
    std::vector<KeyedModel<CompanyActionId>::Row> rows;
    for (const CompanyRules::Action& action : view.rules.actions) {
        Plan trying = plan;
        if (action.id != plan.action) {
            trying.action = action.id;
            trying.way = 0;
            trying.difficulty.reset();
        }
        const auto setup = focus().setupOf(trying);
        const CompanyFocus::Way way = focus().waysTo(action.id).at(trying.way);
        const Pool pool = poolOf(view, plan.ours, action.id);
        QStringList qualities;
        for (const Quality quality : action.pool) {
            qualities << qt(nameOf(quality));
        }
        rows.push_back(
            {action.id,
             {{.text = qt(action.name),
               .style = setup ? Cell::Style::Plain : Cell::Style::Quiet,
               .tip = tr("Rule: %1").arg(qt(nameOf(action.origin)))},
              {.text = qt(textOf(pool)),
               .style = Cell::Style::Strong,
               .aside = qualities.join(" + "),
               .tip = qt(pool.terms.reasons())},
              {.text = setup ? qt(percent(way.defending ? 1 - setup->chance : setup->chance)) : "—",
               .tip =
                   way.name +
                   (way.defending ? tr(": the chance that it fails, whether or not it is gobbled") : "")}}});
    }
    actions_->sync(std::move(rows));
    list_->setMinimumHeight(list_->fullHeight());
    list_->setCurrentIndex(actions_->indexOf(plan.action));
}

void ActionsTab::displayOpponents(const Company& company, const Plan& plan, bool opposed) {
    opponents_.clear();
    QStringList names;
    int current = 0;
    const auto offer = [&](const Faction& side, const QString& name) {
        current = side.company == plan.theirs.company && (side.company || side.dice == plan.theirs.dice)
                      ? countOf(opponents_)
                      : current;
        opponents_.push_back(side);
        names << name;
    };
    for (const Company& other : *session().campaign().companies) {
        if (other.id != company.id &&
            (other.fate == Company::Fate::Standing || other.id == plan.theirs.company)) {
            offer({.company = other.id, .dice = plan.theirs.dice}, qt(titleOf(other)));
        }
    }
    for (int dice = 0; dice <= rules().dice.mostDice; ++dice) {
        offer({.dice = dice}, dice == 0 ? tr("Nobody") : tr("A pool of %1d").arg(dice));
    }
    opponent_->display(names, current);
    opponentBox_->setVisible(opposed);
}

void ActionsTab::display(const Company& company) {
    const Plan plan = focus().plan();
    const auto venture = focus().ventureOf(plan);
    const CompanyRules::Aim& aim = aimOf(venture, companyRules());
    listActions(plan);
    displayOpponents(company, plan, aim.blockedBy.has_value());
    QStringList names;
    for (const CompanyFocus::Way& way : focus().waysTo(plan.action)) {
        names << way.name.left(1).toUpper() + way.name.mid(1);
    }
    way_->display(names, plan.way);
    names = QStringList{tr("By the rules")};
    for (int height = 1; height <= dieFaces; ++height) {
        names << QString::number(height);
    }
    difficulty_->display(names, plan.difficulty.value_or(0));
    names.clear();
    damaged_.clear();
    for (const Reputation& reputation : company.reputations) {
        if (reputation.damaged > 0) {
            damaged_.push_back(reputation.id);
            names << qt(titleOf(reputation));
        }
    }
    repair_->display(names, static_cast<int>(std::ranges::find(damaged_, plan.repair) - damaged_.begin()));
    repairBox_->setVisible(aim.effect == CompanyRules::Aim::Effect::Repair && !damaged_.empty());
    ours_->refresh();
    theirs_->refresh();
    const auto setup = focus().setupOf(plan);
    if (!setup) {
        return prize_->setSpans({plain(qt(setup.error().text()))});
    }
    prize_->setSpans(
        {strong(tr("%1 has %2. ").arg(qt(setup->side.prompt.name), qt(percent(setup->chance)))),
         plain(qt(setup->prize)),
         quiet(setup->difficulty.terms.empty()
                   ? ""
                   : tr(" The Difficulty is %1.").arg(qt(setup->difficulty.sum()))),
         strong(setup->objection
                    ? tr(" By the rules %1, so this is the GM’s word.").arg(qt(*setup->objection))
                    : "")});
}

} // namespace hmr::ui

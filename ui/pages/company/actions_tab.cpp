#include "core/text.h"
#include "ui/pages/company/faction_form.h"

#include <QAction>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace hmr::ui {
namespace {

/// A Company's actions with their odds, and the terms of the picked action.
class ActionsTab : public CompanyPanel {
public:
    ActionsTab(PageContext given, PickedCompany& company) : CompanyPanel(given, company) {
        actions_->setFocusPolicy(Qt::TabFocus);
        setLayout(column({scrolling(column(
            {row({{qualitiesCard(given, company), 3}, {card(column({actions_})), 5}}), card(terms()), {}},
            6))}));
    }

private:
    CompanyView view() const { return companiesOf(session().campaign()); }

    QLayout* terms() {
        const auto choice = [this](const std::function<void(VenturePlan&, int)>& how) {
            return new Choice(
                [this, how](int index) { picked().change([&](VenturePlan& plan) { how(plan, index); }); });
        };
        way_ = choice([](VenturePlan& plan, int index) { plan.way = index; });
        opponent_ = choice(
            [this](VenturePlan& plan, int index) { plan.theirs = opponentsFor(view(), plan).at(index); });
        difficulty_ = choice([](VenturePlan& plan, int index) {
            plan.difficulty = index == 0 ? std::nullopt : std::optional(index);
        });
        repair_ = choice([this](VenturePlan& plan, int index) { plan.repair = damaged_.at(index); });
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

    ActionTable::Line lineFor(const CompanyRules::Action& action, VenturePlan plan) {
        plan.turnTo(action.id);
        const auto setup = setupOf(view(), plan);
        const Approach way = waysTo(action.id, companyRules()).at(plan.way);
        const Pool pool = poolOf(view(), plan.ours, action.id);
        QStringList qualities;
        for (const Quality quality : action.pool) {
            qualities << qt(nameOf(quality));
        }
        ActionTable::Line line(
            action.id.text(),
            {words(action.name, setup ? Cell::Style::Plain : Cell::Style::Quiet)
                 .tip(tr("Rule: %1").arg(qt(nameOf(action.origin)))),
             bold(textOf(pool)).aside(qualities.join(" + ")).tip(pool.terms.reasons()),
             words(setup ? percent(way.defending ? 1 - setup->chance : setup->chance) : "—")
                 .tip(qt(way.name) +
                      (way.defending ? tr(": the chance that it fails, whether or not it is gobbled") : ""))},
            [this, id = action.id] { picked().change([&](VenturePlan& changed) { changed.turnTo(id); }); });
        line.pressed = [this, choose = line.chosen] {
            choose();
            pageContext().actions[Act::FocusDice]->trigger();
        };
        return line;
    }

    void displayOpponents(const VenturePlan& plan, bool opposed) {
        QStringList names;
        int current = 0;
        for (const Faction& side : opponentsFor(view(), plan)) {
            if (side.company == plan.theirs.company && side.dice == plan.theirs.dice) {
                current = countOf(names);
            }
            names << (side.company     ? qt(titleOf(byId(view().companies, *side.company)))
                      : side.dice == 0 ? tr("Nobody")
                                       : tr("A pool of %1d").arg(side.dice));
        }
        opponent_->display(names, current);
        opponentBox_->setVisible(opposed);
    }

    void display(const Company& company) override {
        const VenturePlan plan = picked().plan();
        const auto venture = ventureOf(plan, companyRules());
        const CompanyRules::Aim& aim = aimOf(venture, companyRules());
        Lines lines;
        for (const CompanyRules::Action& action : companyRules().actions) {
            lines.push_back(lineFor(action, plan));
        }
        actions_->display(std::move(lines));
        actions_->turnTo(plan.action.text);
        displayOpponents(plan, aim.blockedBy.has_value());
        QStringList names;
        for (const Approach& way : waysTo(plan.action, companyRules())) {
            names << qt(way.name).left(1).toUpper() + qt(way.name).mid(1);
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
        repair_->display(names,
                         static_cast<int>(std::ranges::find(damaged_, plan.repair) - damaged_.begin()));
        repairBox_->setVisible(aim.effect == CompanyRules::Aim::Effect::Repair && !damaged_.empty());
        ours_->refresh();
        theirs_->refresh();
        const auto setup = setupOf(view(), plan);
        if (!setup) {
            return prize_->setSpans({plain(qt(setup.error().text()))});
        }
        prize_->setSpans(
            {strong(tr("%1 has %2. ").arg(qt(setup->side.prompt.name), qt(percent(setup->chance)))),
             plain(qt(setup->prize)),
             quiet(setup->difficulty.terms.empty()
                       ? ""
                       : tr(" The Difficulty is %1.").arg(qt(setup->difficulty.sum()))),
             strong(qt(fmt::format(" {}", fmt::join(setup->objections, " "))))});
    }

    ActionTable* actions_ =
        new ActionTable(tr("Actions"), {tr("Action"), tr("Pool"), tr("Chance")}, {43, 42, 15});
    Choice* way_ = nullptr;
    Choice* opponent_ = nullptr;
    Choice* difficulty_ = nullptr;
    Choice* repair_ = nullptr;
    QWidget* opponentBox_ = nullptr;
    QWidget* repairBox_ = nullptr;
    std::vector<ReputationId> damaged_;
    FactionForm* ours_ = new FactionForm(pageContext(), picked(), &VenturePlan::ours);
    FactionForm* theirs_ = new FactionForm(pageContext(), picked(), &VenturePlan::theirs);
    SpanLabel* prize_ = new SpanLabel(2);
};

} // namespace

QWidget* actionsTab(PageContext pageContext, PickedCompany& picked) {
    return new ActionsTab(pageContext, picked);
}

} // namespace hmr::ui

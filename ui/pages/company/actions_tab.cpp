#include "core/text.h"
#include "ui/pages/company/company_panel.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"

#include <QAction>
#include <QMenu>
#include <QPushButton>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <optional>

namespace hmr::ui {
namespace {

/// What one side brings to a Company's roll.
class FactionForm : public QWidget {
public:
    using Which = Faction VenturePlan::*;

    FactionForm(PageContext pageContext, PickedCompany& picked, Which which)
        : pageContext_(pageContext), picked_(picked), which_(which), deeds_(new Choice([this](int index) {
              const int most = campaign().rules->company.mostDeeds;
              const int special = index - 2 * most;
              change([&](Faction& side) {
                  side.deeds = special > 0 ? 0 : index - most;
                  side.special = special <= 0   ? Faction::Special::None
                                 : special == 1 ? Faction::Special::Master
                                                : Faction::Special::Expert;
                  side.expertFace = special > 1 ? dieFaces + 2 - special : dieFaces;
              });
          })),
          helps_(menuButton(tr("Assets and more"), [this](QMenu& menu) { fillMenu(menu); })) {
        const bool ours = which == &VenturePlan::ours;
        helps_->setAccessibleName(ours ? tr("Our Assets and more") : tr("Their Assets and more"));
        deeds_->setToolTip(tr("What the characters achieved in play, for this side or against it."));
        setLayout(column({row({{labelled(ours ? tr("Deeds for us") : tr("Deeds for them"), deeds_), 1},
                               column({{}, helps_}, 0)}),
                          sum_,
                          {}},
                         3));
    }

    void refresh() {
        const VenturePlan plan = picked_.plan();
        const Faction& side = plan.*which_;
        const CompanyView view = companiesOf(campaign());
        const int most = view.rules.mostDeeds;
        QStringList deeds;
        for (int dice = -most; dice <= most; ++dice) {
            deeds << (dice == 0 ? tr("None") : qt(withSign(dice)) + "d");
        }
        deeds << tr("A Master Die");
        for (int face = dieFaces; face >= 1; --face) {
            deeds << tr("An Expert Die at %1").arg(face);
        }
        deeds_->display(
            deeds,
            side.special == Faction::Special::None
                ? side.deeds + most
                : 2 * most + (side.special == Faction::Special::Master ? 1 : dieFaces + 2 - side.expertFace));
        const Venture venture = ventureOf(plan, view.rules);
        const bool acts =
            waysTo(plan.action, view.rules).at(plan.way).defending == (which_ == &VenturePlan::theirs);
        const auto action = acts ? venture.action : aimOf(venture, view.rules).blockedBy;
        setVisible(action.has_value());
        if (action) {
            const Pool pool = poolOf(view, side, *action);
            sum_->setSpans({strong(qt(textOf(pool)) + " "), quiet(qt(pool.terms.sum()))});
            sum_->setExplanation(qt(pool.terms.reasons()));
        }
    }

private:
    void change(const std::function<void(Faction&)>& how) {
        picked_.change([&](VenturePlan& plan) { how(plan.*which_); });
    }

    void fillMenu(QMenu& menu) {
        const Faction side = picked_.plan().*which_;
        const CompanyRules& rules = campaign().rules->company;
        const Company* company = side.company ? &byId(*campaign().companies, *side.company) : nullptr;
        if (which_ == &VenturePlan::theirs && (company == nullptr || !company->players)) {
            addItem(
                menu, tr("Type their dice, in place of the app’s"),
                [this] { change([](Faction& changed) { changed.typed = !changed.typed; }); }, side.typed);
        }
        if (company == nullptr) {
            return;
        }
        addHeading(menu, company->assets.empty() ? tr("It has no Assets") : tr("Assets"));
        for (const Asset& asset : company->assets) {
            const QString text =
                tr("%1, +%2d%3: %4")
                    .arg(qt(asset.name), QString::number(asset.once ? rules.assetDiceOnce : rules.assetDice),
                         asset.once ? tr(" once") : "", qt(asset.when));
            addItem(
                menu, text,
                [this, id = asset.id] {
                    change([id](Faction& changed) {
                        if (std::erase(changed.assets, id) == 0) {
                            changed.assets.push_back(id);
                        }
                    });
                },
                contains(side.assets, asset.id))
                ->setEnabled(!asset.spent);
        }
        for (const Reputation& reputation : company->reputations) {
            QMenu* stakes = menu.addMenu(asMenuText(tr("Stake “%1”").arg(qt(titleOf(reputation)))));
            for (int dice = 1; dice <= reputation.sound(); ++dice) {
                const Stake stake{reputation.id, dice};
                addItem(
                    *stakes, tr("+%1d, damaged if it fails").arg(dice),
                    [this, stake] {
                        change([stake](Faction& changed) {
                            changed.stake = changed.stake == stake ? std::nullopt : std::optional(stake);
                        });
                    },
                    side.stake == stake);
            }
            stakes->setEnabled(!stakes->isEmpty());
        }
        addMoves(menu, pageContext_, {Game::Company, company->id}, "company.carried");
    }

    const Campaign& campaign() const { return pageContext_.session.campaign(); }

    PageContext pageContext_;
    PickedCompany& picked_;
    Which which_;
    Choice* deeds_;
    QPushButton* helps_;
    SpanLabel* sum_ = new SpanLabel(2);
};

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

    Choice* planChoice(const std::function<void(VenturePlan&, int)>& how) {
        return new Choice(
            [this, how](int index) { picked().change([&](VenturePlan& plan) { how(plan, index); }); });
    }

    QLayout* terms() {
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
        ActionTable::Line line(
            action.id.text(),
            {words(action.name, setup ? Cell::Style::Plain : Cell::Style::Quiet)
                 .tip(tr("Rule: %1").arg(qt(nameOf(action.origin)))),
             bold(textOf(pool)).aside(namesOf(action.pool).join(" + ")).tip(pool.terms.reasons()),
             words(setup ? percent(way.defending ? 1 - setup->chance : setup->chance) : "—")
                 .aside(setup && way.defending ? tr("safe") : "")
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
        actions_->display(companyRules().actions, [&](const auto& action) { return lineFor(action, plan); });
        actions_->turnTo(plan.action.text());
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
        repair_->display(names, indexIn(damaged_, plan.repair));
        repairBox_->setVisible(aim.effect == CompanyRules::Aim::Effect::Repair && !damaged_.empty());
        ours_->refresh();
        theirs_->refresh();
        const auto setup = setupOf(view(), plan);
        if (!setup) {
            return prize_->setSpans({plain(qt(setup.error().text()))});
        }
        prize_->setSpans(
            {strong(
                 tr("%1 has a chance of %2. ").arg(qt(setup->side.prompt.name), qt(percent(setup->chance)))),
             plain(qt(setup->prize)),
             quiet(setup->difficulty.terms.empty()
                       ? ""
                       : tr(" The Difficulty is %1.").arg(qt(setup->difficulty.sum()))),
             strong(qt(fmt::format(" {}", fmt::join(setup->objections, " "))))});
    }

    ActionTable* actions_ =
        new ActionTable(tr("Actions"), {tr("Action"), tr("Pool"), tr("Chance")}, {43, 42, 15});
    Choice* way_ = planChoice([](VenturePlan& plan, int index) { plan.way = index; });
    Choice* opponent_ = planChoice(
        [this](VenturePlan& plan, int index) { plan.theirs = opponentsFor(view(), plan).at(index); });
    Choice* difficulty_ = planChoice([](VenturePlan& plan, int index) {
        plan.difficulty = index == 0 ? std::nullopt : std::optional(index);
    });
    Choice* repair_ = planChoice([this](VenturePlan& plan, int index) { plan.repair = damaged_.at(index); });
    QWidget* opponentBox_ = widgetOf(labelled(tr("Against"), opponent_));
    QWidget* repairBox_ = widgetOf(labelled(tr("Reputation"), repair_));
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

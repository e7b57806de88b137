#include "ui/pages/skirmish/skirmish_page.h"

#include "rules/character/wounds.h"
#include "rules/commands/skirmishes.h"
#include "rules/skirmish/duties.h"
#include "rules/skirmish/finale.h"
#include "ui/pages/game_page.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/next_card.h"
#include "ui/pages/seated_page.h"
#include "ui/widgets/theme.h"

#include <QDialog>

#include <algorithm>
#include <utility>

namespace hmr::ui {

namespace {

class SkirmishPage : public SeatedPage {
public:
    explicit SkirmishPage(PageContext given)
        : SeatedPage(given, Game::Skirmish, tr("Skirmishers"),
                     {{tr("Man"), 30},
                      {tr("Does"), 30, "skirmish.declare"},
                      {tr("Orders"), 20, "skirmish.orders"},
                      {tr("Pool"), 9, "skirmish.pool"},
                      {tr("His sets"), 10},
                      {tr("Enemy"), 22, "skirmish.enemy"},
                      {tr("Their sets"), 11, "skirmish.enemy"},
                      {tr("Result"), 31, "skirmish.outcome"},
                      {tr("Wounds"), 31, "care"}}) {
        terms_->setObjectName("skirmishTerms");
        waiting_ = widgetOf(row(
            {{scrolling(column({heading(tr("Skirmish"), 2.1),
                                note(tr("Run the party’s part in an action too large for combat: a "
                                        "commander, an objective, and a pool of enemy dice against each man. "
                                        "While you set it up, a forecast shows what it is likely to cost.")),
                                row({primary(button(tr("Set up a skirmish"),
                                                    playing({Game::Skirmish, "skirmish.set_up"}))),
                                     {}}),
                                awaited_,
                                listCard_,
                                {}})),
              1},
             new LogPanel(session())},
            10));
        Chip* whole = chipFor(given.actions, Act::TableMenu, tr("Change or end") + " ▾");
        whileVisible(given.actions, Act::TableMenu, whole, [this, whole] {
            popUpBelow(whole, [this](QMenu& menu) {
                addItem(menu, tr("Change its terms…"), [this] { changeTerms(); });
                addMoves(menu, pageContext(), Game::Skirmish, "skirmish.whole");
            });
        });
        QBoxLayout* header =
            column({row({{title_, 1}, rules_}), row({{terms_, 1}, addChip(tr("Add")), whole}, 4)}, 0);
        across_ =
            row({{column({header, tallyTiles(given), {tableCard(), 100}, {below_, 1}}, 6), 1}, log_}, 10);
        play_ = widgetOf(across_);
        setLayout(row({{waiting_, 1}, {setup_, 1}, {play_, 1}}));
        setup_->hide();
        play_->hide();
    }

private:
    /// With more men than this, the rows are made shorter and the preview takes the log's place.
    static constexpr int roomyMen = 6;

    void changeTerms() {
        QDialog dialog(this);
        dialog.setWindowTitle(tr("The skirmish’s terms"));
        dialog.setLayout(column({termsForm(pageContext()),
                                 row({{}, primary(button(tr("Close"), [&dialog] { dialog.accept(); }))})},
                                12));
        dialog.layout()->setContentsMargins(px(16), px(14), px(16), px(12));
        dialog.setMinimumWidth(px(520));
        dialog.exec();
    }

    void display() override {
        const auto view = skirmishOf(campaign());
        const bool begun = view && view->skirmish.stage != Skirmish::Stage::Setup;
        const bool newlySetUp = view && !begun && setup_->isHidden();
        setPlaying(begun);
        waiting_->setVisible(!view);
        setup_->setVisible(view && !begun);
        play_->setVisible(begun);
        if (!view) {
            listSkirmishes();
            awaited_->display(dueLines(Game::Skirmish));
        } else if (begun) {
            displayPlay(*view);
        } else if (newlySetUp && view->skirmish.terms.objective.empty()) {
            setup_->setFocus();
        }
    }

    void listSkirmishes() {
        Lines lines;
        for (const Skirmish& skirmish : campaign().skirmishes->all) {
            const bool over = skirmish.stage == Skirmish::Stage::Over;
            const QString stage = over ? tr("over")
                                  : skirmish.stage == Skirmish::Stage::Setup
                                      ? tr("ready to run")
                                      : tr("put aside in round %1").arg(skirmish.round);
            const auto ending = skirmish.ending;
            const ActionCell others = movesCell(titleOf(skirmish), {Game::Skirmish, skirmish.id}, {});
            ActionCell name =
                over ? others
                     : link(titleOf(skirmish), playing({Game::Skirmish, "skirmish.take_up", skirmish.id}));
            lines.push_back(
                {toHex(skirmish.id.bits),
                 {std::move(name)
                      .below(tr("Difficulty %1, %2")
                                 .arg(difficultyOf(skirmish.terms, campaign().rules->skirmish).total())
                                 .arg(stage))
                      .badge(ending ? nameOf(*ending) : "", ending > Ending::Stalemate   ? Tone::Good
                                                            : ending < Ending::Stalemate ? Tone::Bad
                                                                                         : Tone::Neutral)}});
            lines.back().menu = others.menu;
        }
        listCard_->setVisible(!lines.empty());
        skirmishes_->display(std::move(lines));
    }

    void arrange(bool crowded) {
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
        step_->setMinimumWidth(crowded ? px(290) : 0);
        step_->setMaximumWidth(crowded ? px(290) : QWIDGETSIZE_MAX);
    }

    void displayPlay(const SkirmishView& view) {
        const Skirmish& skirmish = view.skirmish;
        title_->setText(qt(titleOf(skirmish)));
        terms_->setSpans(
            {strong(skirmish.stage == Skirmish::Stage::Rounds
                        ? tr("Round %1 of %2")
                              .arg(skirmish.round)
                              .arg(std::max(skirmish.round, view.difficulty()))
                        : tr("The finale")),
             quiet(tr("  ·  Difficulty %1  ·  Threat %2  ·  ").arg(view.difficulty()).arg(view.threat()) +
                   qt(enemyOf(skirmish.terms, view.rules)))});
        terms_->setExplanation(tr("Difficulty:\n%1\n\nThreat:\n%2")
                                   .arg(qt(difficultyOf(skirmish.terms, view.rules).reasons()),
                                        qt(threatOf(skirmish.terms, view.rules).reasons())));
        showHouseRules(*rules_, campaign().rules.house(), {Switch::Topic::Merciful, Switch::Topic::Skirmish});
        const bool crowded = countOf(skirmish.men) > roomyMen;
        showRows([&](CharacterId id) { return skirmisherCells(view, view.man(id)); }, crowded);
        arrange(crowded);
        showStep(view);
        Lines lines;
        for (const ForecastSummary& forecast : skirmish.forecasts) {
            lines.push_back({forecast.rules, {words(forecast.rules)}});
            std::ranges::move(forecastCells(forecast), std::back_inserter(lines.back().entries));
        }
        summaryCard_->setVisible(!lines.empty() && !crowded);
        summary_->display(std::move(lines));
    }

    void showStep(const SkirmishView& view) {
        const Move* next = pageContext().tray.next();
        const auto picked = pageContext().tray.row();
        const Skirmisher* wounded = next != nullptr && !next->rolls ? nextUp(view) : nullptr;
        overrule_->setVisible(wounded != nullptr && wounded->id == picked);
        if (wounded != nullptr) {
            step_->showNext(tr("%1 is hit").arg(qt(view.nameOf(wounded->id))), tr("Apply"), wounded->id, "");
        } else if (const auto ending = view.skirmish.ending; next != nullptr && !next->rolls && ending) {
            step_->showNext(qt(nameOf(*ending)), tr("End the skirmish"), {},
                            qt(reasonFor(view, *ending)) + "");
        } else if (next != nullptr && !next->rolls) {
            step_->showNext(tr("When you end the round"),
                            view.skirmish.round >= view.difficulty() ? tr("To the finale") : tr("Next round"),
                            {}, "");
        } else if (picked && findById(view.skirmish.men, *picked) != nullptr) {
            const QString finale =
                tr("The commander’s last roll decides it. A set that meets the Difficulty wins, and a lower "
                   "one is a stalemate.") +
                (view.rules.opposedFinale ? tr(" By the house rule, it must also be higher than the enemy’s.")
                                          : "");
            step_->showMan(
                {}, {},
                qt(view.nameOf(*picked) + ": " + describeCondition(view.roster.at(*picked), view.characters)),
                view.skirmish.stage > Skirmish::Stage::Rounds
                    ? finale
                    : tr("Type each man’s sets, and the app rolls for his enemy. To take another first, or "
                         "to change what he does, pick his row with ↑ ↓ or Alt and its key."));
        }
    }

    ActionTable* awaited_ = addTable(tr("Results to bring back"), {}, {1}, true);
    ActionTable* skirmishes_ = addTable(tr("Skirmishes"), {}, {1}, true);
    QFrame* listCard_ = card(column({caption(tr("Prepared, put aside or fought")), skirmishes_}, 4));
    ActionTable* summary_ =
        addTable(tr("Forecast at set-up"), {tr("Rules"), tr("Win, stalemate, lose"), tr("Killed")},
                 {32, 49, 19}, true);
    QFrame* summaryCard_ = card(column({caption(tr("Forecast at set-up")), summary_, {}}, 2));
    Chip* overrule_ = chipFor(pageContext().actions, Act::Overrule, tr("Rule otherwise"));
    NextCard* step_ = new NextCard(pageContext(), {overrule_}, nullptr);
    ElidedLabel* title_ = new ElidedLabel(2.0);
    SpanLabel* terms_ = new SpanLabel(1);
    BadgeLabel* rules_ = new BadgeLabel;
    QBoxLayout* below_ = row({{step_, 3}, {summaryCard_, 2}});
    QBoxLayout* across_ = nullptr;
    LogPanel* log_ = new LogPanel(session());
    QWidget* setup_ = setupView(pageContext());
    QWidget* waiting_ = nullptr;
    QWidget* play_ = nullptr;
};

} // namespace

QWidget* skirmishPage(PageContext pageContext) {
    return new SkirmishPage(pageContext);
}

} // namespace hmr::ui

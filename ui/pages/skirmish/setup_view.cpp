
#include "core/text.h"
#include "rules/commands/skirmishes.h"
#include "ui/models/forecast_model.h"
#include "ui/models/text.h"
#include "ui/pages/campaign/house_rules_card.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/page_context.h"
#include "ui/pages/skirmish/skirmish_page.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QFrame>
#include <QHideEvent>
#include <QLabel>
#include <QMenu>
#include <QShowEvent>

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

/// What a skirmish is likely to do to the party: its outcomes at each Difficulty, and each man's fate.
class ForecastCard : public QFrame {
public:
    ForecastCard(PageContext pageContext, const ForecastModel& forecastModel)
        : pageContext_(pageContext), forecastModel_(forecastModel) {
        caption_->setObjectName("forecastCaption");
        card(column({caption_,
                     {scrolling(column({tables_, {}})), 1},
                     note(tr("Each bar shows victory, stalemate and defeat. The forecast assumes that the "
                             "commander leads, the rest each make one attack, "
                             "and nobody stakes a Reputation."))},
                    3),
             this);
        connect(&forecastModel, &ForecastModel::sharpened, this, &ForecastCard::refresh);
    }

    void refresh() {
        const auto view = skirmishOf(pageContext_.session.campaign());
        if (!view) {
            return;
        }
        QStringList names;
        for (const ForecastModel::Column& column : forecastModel_.columns()) {
            names << column.name + (column.inForce ? " ✓" : "");
        }
        if (outcomes_ == nullptr || names != names_) {
            rebuild(names);
        }
        const auto forecasts = forecastModel_.forecasts();
        caption_->setText(names.isEmpty() ? tr("Add a man who can act, and the forecast appears here")
                          : forecastModel_.running() || forecasts.empty()
                              ? tr("Forecast, still counting…")
                              : tr("Forecast: %L1 skirmishes with this party").arg(forecasts.front().runs));
        outcomes_->setVisible(!names.isEmpty());
        showOutcomes(*view);
        showFates(*view);
    }

private:
    /// Rebuilds the tables, which have a pair of columns for each column of the `ForecastModel`.
    void rebuild(const QStringList& names) {
        names_ = names;
        for (ActionTable* old : {outcomes_, fates_}) {
            if (old != nullptr) {
                old->hide();
                old->deleteLater();
            }
        }
        QStringList outcomeTitles{tr("Difficulty")};
        QStringList fateTitles{tr("Man")};
        std::vector<int> outcomeWeights{20};
        std::vector<int> fateWeights{45};
        for (const QString& name : names) {
            outcomeTitles << name << tr("Killed");
            fateTitles << name;
            outcomeWeights.insert(outcomeWeights.end(), {44, 15});
            fateWeights.push_back(42);
        }
        tables_->addWidget(outcomes_ = new ActionTable(tr("Forecast"), outcomeTitles, outcomeWeights));
        tables_->addWidget(fates_ = new ActionTable(tr("Men"), fateTitles, fateWeights));
    }

    void showOutcomes(const SkirmishView& view) {
        Lines lines;
        for (const ForecastModel::Column& column : forecastModel_.columns()) {
            std::size_t place = 0;
            for (const auto& [difficulty, forecast] : column.forecasts) {
                if (place == lines.size()) {
                    const bool chosen = difficulty == view.difficulty();
                    lines.push_back({difficulty,
                                     {(chosen ? bold : faint)(difficulty)
                                          .badge(chosen ? tr("This") : "", Tone::Warning)}});
                    lines.back().pressed = [this, value = difficulty] {
                        pageContext_.session.perform(
                            editTerms(utf8(tr("change the Difficulty")),
                                      [value](SkirmishTerms& terms) { terms.difficulty = value; }));
                    };
                }
                std::ranges::move(forecastCells(summaryOf(forecast, {})),
                                  std::back_inserter(lines.at(place++).entries));
            }
        }
        outcomes_->display(std::move(lines));
    }

    void showFates(const SkirmishView& view) {
        Lines lines;
        for (const Skirmisher& man : view.skirmish.men) {
            const Character& character = view.roster.at(man.id);
            const auto fill = [this, id = man.id](QMenu& menu) {
                addMoves(menu, pageContext_, {Game::Skirmish, id});
            };
            std::vector cells{pick(view.nameOf(man.id), fill)
                                  .aside(view.skirmish.commander == man.id
                                             ? tr("★ commands")
                                             : qt(byId(view.characters.weapons, man.weapon).name))
                                  .badge(!view.standing(man.id)     ? tr("Down")
                                         : character.wounds.empty() ? ""
                                                                    : tr("Hurt"),
                                         Tone::Warning)
                                  .tip(describeCondition(character, view.characters))};
            for (const ForecastModel::Column& column : forecastModel_.columns()) {
                const Forecast& forecast = column.forecasts.at(view.difficulty());
                if (lines.size() >= forecast.fates.size()) {
                    cells.push_back(faint(QString("…")));
                    continue;
                }
                const Forecast::Fate fate = forecast.fates[lines.size()];
                cells.push_back(words(tr("%1 dead").arg(qt(percent(forecast.share(fate.dead)))),
                                      column.inForce ? Cell::Style::Strong : Cell::Style::Plain)
                                    .aside(tr("%1 maimed").arg(qt(percent(forecast.share(fate.maimed))))));
            }
            lines.emplace_back(toHex(man.id.bits), std::move(cells)).menu = fill;
        }
        fates_->display(std::move(lines));
    }

    PageContext pageContext_;
    const ForecastModel& forecastModel_;
    QLabel* caption_ = caption({});
    QStringList names_;
    QBoxLayout* tables_ = column({}, 6);
    ActionTable* outcomes_ = nullptr;
    ActionTable* fates_ = nullptr;
};

class SetupView : public CampaignForm {
public:
    explicit SetupView(PageContext pageContext)
        : CampaignForm(pageContext.session), forecast_(new ForecastCard(pageContext, forecastModel_)),
          commander_(new Choice([pageContext](int index) {
              const CharacterId id = seatsAt(pageContext.session.campaign(), Game::Skirmish).at(index).id;
              pageContext.tray.start({{Game::Skirmish, id}, "skirmish.command"});
          })) {
        whileVisible(pageContext.actions, Act::Begin, this, [this, pageContext] {
            session().perform(keepForecasts(forecastModel_.forecasts()));
            pageContext.tray.start({Game::Skirmish, "skirmish.begin"});
        });
        onRefresh([this] { display(); });
        QWidget* terms = termsForm(pageContext);
        QWidget* preset = presetChoice(session(), *this);
        setFocusProxy(terms);
        QFrame* form = card(column({scrolling(
            column({terms,
                    row({{labelled(tr("Our commander"), commander_), 1}, {labelled(tr("Rules"), preset), 1}}),
                    note(presetsInWords()),
                    {}},
                   8))}));
        setLayout(column(
            {row({{heading(tr("Set up a skirmish"), 2.0), 1},
                  menuButton(tr("Add a man"),
                             [pageContext](QMenu& menu) {
                                 addMoves(menu, pageContext, {Game::Skirmish, "newcomers"});
                             }),
                  menuButton(tr("Put aside or delete"),
                             [pageContext](QMenu& menu) {
                                 addMoves(menu, pageContext, Game::Skirmish, "skirmish.whole");
                             }),
                  primary(pageContext.actions.button(Act::Begin, tr("Begin  (%1)").arg(keyOf(Act::Begin))))}),
             {row({{form, 2}, {forecast_, 3}}, 10), 1}},
            6));
    }

private:
    void display() {
        forecastModel_.follow(session().campaign());
        const auto view = skirmishOf(session().campaign());
        if (!view) {
            return;
        }
        QStringList names;
        int commands = -1;
        for (const Skirmisher& man : view->skirmish.men) {
            commands = view->skirmish.commander == man.id ? countOf(names) : commands;
            names << qt(view->nameOf(man.id));
        }
        commander_->display(names, commands);
        forecast_->refresh();
    }

    void showEvent(QShowEvent* event) override {
        CampaignForm::showEvent(event);
        display();
    }

    void hideEvent(QHideEvent* event) override {
        CampaignForm::hideEvent(event);
        forecastModel_.stop();
    }

    ForecastModel forecastModel_;
    ForecastCard* forecast_;
    Choice* commander_;
};

} // namespace

QWidget* setupView(PageContext pageContext) {
    return new SetupView(pageContext);
}

std::vector<ActionCell> forecastCells(const ForecastSummary& forecasts) {
    if (forecasts.runs == 0 || forecasts.men == 0) {
        return {faint(QString("…")), {}};
    }
    const double runs = forecasts.runs;
    const Chances chances{forecasts.wins / runs, forecasts.stalemates / runs};
    return {cellOf({.text = tr("%1 victory, %2 stalemate, %3 defeat")
                                .arg(qt(percent(chances.victory)), qt(percent(chances.stalemate)),
                                     qt(percent((runs - forecasts.wins - forecasts.stalemates) / runs))),
                    .tip = tr("From %L1 skirmishes. Triumphs count as victories, and routs as defeats.")
                               .arg(forecasts.runs),
                    .chances = chances}),
            bold(percent(forecasts.deaths / runs / forecasts.men)).tip(tr("of the men are killed"))};
}

} // namespace hmr::ui

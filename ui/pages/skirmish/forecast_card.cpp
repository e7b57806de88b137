#include "ui/pages/skirmish/forecast_card.h"

#include "core/text.h"
#include "rules/commands/skirmishes.h"
#include "ui/pages/move_menu.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace hmr::ui {

std::vector<ActionCell> forecastCells(const ForecastSummary& forecasts) {
    if (forecasts.runs == 0 || forecasts.men == 0) {
        return {faint(QString("…")), {}};
    }
    const double runs = forecasts.runs;
    const Chances chances{forecasts.wins / runs, forecasts.stalemates / runs};
    return {cellOf({.text = ForecastCard::tr("%1 victory, %2 stalemate, %3 defeat")
                                .arg(qt(percent(chances.victory)), qt(percent(chances.stalemate)),
                                     qt(percent((runs - forecasts.wins - forecasts.stalemates) / runs))),
                    .tip = ForecastCard::tr(
                               "From %L1 skirmishes. Triumphs count as victories, and routs as defeats.")
                               .arg(forecasts.runs),
                    .chances = chances}),
            bold(percent(forecasts.deaths / runs / forecasts.men))
                .tip(ForecastCard::tr("of the men are killed"))};
}

ForecastCard::ForecastCard(PageContext pageContext, const ForecastModel& forecastModel)
    : pageContext_(pageContext), forecastModel_(forecastModel) {
    caption_->setObjectName("forecastCaption");
    card(column({caption_,
                 {scrolling(column({tables_, {}})), 1},
                 note(tr("Bars read victory, stalemate, defeat. The app plays the table’s own rules plainly: "
                         "the commander leads, the rest "
                         "make one attack, and nobody stakes a Reputation."))},
                3),
         this);
    connect(&forecastModel, &ForecastModel::sharpened, this, &ForecastCard::refresh);
}

void ForecastCard::rebuild(const QStringList& names) {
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

void ForecastCard::refresh() {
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
                          ? tr("Forecast, sharpening…")
                          : tr("Forecast: %L1 skirmishes with this party").arg(forecasts.front().runs));
    outcomes_->setVisible(!names.isEmpty());
    showOutcomes(*view);
    showFates(*view);
}

void ForecastCard::showOutcomes(const SkirmishView& view) {
    Lines lines;
    for (const ForecastModel::Column& column : forecastModel_.columns()) {
        std::size_t place = 0;
        for (const auto& [difficulty, forecast] : column.forecasts) {
            if (place == lines.size()) {
                const bool chosen = difficulty == view.difficulty();
                lines.push_back(
                    {difficulty,
                     {(chosen ? bold : faint)(difficulty).badge(chosen ? tr("This") : "", Tone::Warning)}});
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

void ForecastCard::showFates(const SkirmishView& view) {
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

} // namespace hmr::ui

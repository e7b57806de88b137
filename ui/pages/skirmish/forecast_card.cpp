#include "ui/pages/skirmish/forecast_card.h"

#include "core/text.h"
#include "rules/skirmish/rulings.h"
#include "ui/widgets/theme.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace hmr::ui {

std::vector<Cell> forecastCells(const ForecastSummary& forecasts) {
    if (forecasts.runs == 0 || forecasts.men == 0) {
        return {{.text = "…", .style = Cell::Style::Quiet}, {}};
    }
    const double runs = forecasts.runs;
    const Chances chances{forecasts.wins / runs, forecasts.stalemates / runs};
    return {
        {.text = ForecastCard::tr("%1 victory, %2 stalemate, %3 defeat")
                     .arg(qt(percent(chances.victory)), qt(percent(chances.stalemate)),
                          qt(percent((runs - forecasts.wins - forecasts.stalemates) / runs))),
         .tip = ForecastCard::tr("From %L1 skirmishes. Triumphs count as victories, and routs as defeats.")
                    .arg(forecasts.runs),
         .chances = chances},
        {.text = qt(percent(forecasts.deaths / runs / forecasts.men)),
         .style = Cell::Style::Strong,
         .tip = ForecastCard::tr("of the men are killed")}};
}

ForecastCard::ForecastCard(SkirmishFocus& focus, const ForecastModel& forecastModel)
    : focus_(focus), forecastModel_(forecastModel) {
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
    for (CellView* old : {outcomesView_, fatesView_}) {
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
    outcomes_ = new KeyedModel<int>(outcomeTitles);
    fates_ = new KeyedModel<CharacterId>(fateTitles);
    outcomesView_ = new CellView(outcomes_, tr("Forecast"), outcomeWeights);
    fatesView_ = new CellView(fates_, tr("Men"), fateWeights);
    for (CellView* table : {outcomesView_, fatesView_}) {
        table->showHeader();
        table->setLeastRowHeight(px(24));
        tables_->addWidget(table);
    }
    connect(outcomesView_, &CellView::chosen, this, [this](const QModelIndex& index) {
        focus_.run(tr("change the Difficulty"),
                   [difficulty = outcomes_->keyAt(index)](const SkirmishDraft& draft) {
                       SkirmishTerms terms = draft.skirmish.terms;
                       terms.difficulty = difficulty;
                       setTerms(draft, terms);
                   });
    });
    connect(fatesView_, &CellView::chosen, this, [this](const QModelIndex& index) {
        emit manChosen(fates_->keyAt(index),
                       fatesView_->viewport()->mapToGlobal(fatesView_->visualRect(index).bottomLeft()));
    });
    connect(fatesView_, &CellView::menuWanted, this, [this](const QModelIndex& index, const QPoint& place) {
        emit manChosen(fates_->keyAt(index), place);
    });
}

void ForecastCard::refresh() {
    const auto view = focus_.view();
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
    outcomesView_->setVisible(!names.isEmpty());
    showOutcomes(*view);
    showFates(*view);
}

void ForecastCard::showOutcomes(const SkirmishView& view) {
    std::vector<KeyedModel<int>::Row> rows;
    for (const ForecastModel::Column& column : forecastModel_.columns()) {
        for (const auto& [difficulty, forecast] : column.forecasts) {
            if (findById(rows, difficulty) == nullptr) {
                const bool chosen = difficulty == view.difficulty();
                rows.push_back({difficulty,
                                {{.text = QString::number(difficulty),
                                  .style = chosen ? Cell::Style::Strong : Cell::Style::Plain,
                                  .badge = {chosen ? tr("This") : "", Tone::Warning}}}});
            }
            std::ranges::copy(forecastCells(summaryOf(forecast, {})),
                              std::back_inserter(byId(rows, difficulty).cells));
        }
    }
    outcomes_->sync(std::move(rows));
}

void ForecastCard::showFates(const SkirmishView& view) {
    std::vector<KeyedModel<CharacterId>::Row> rows;
    for (const Skirmisher& man : view.skirmish.men) {
        const Character& character = view.roster.at(man.id);
        const bool commands = view.skirmish.commander == man.id;
        std::vector<Cell> cells{
            {.text = qt(view.nameOf(man.id)),
             .style = Cell::Style::Link,
             .aside = commands ? tr("★ commands") : qt(byId(view.characters.weapons, man.weapon).name),
             .badge = {!view.standing(man.id)     ? tr("Down")
                       : character.wounds.empty() ? ""
                                                  : tr("Hurt"),
                       Tone::Warning},
             .tip = qt(describeCondition(character, view.characters))}};
        for (const ForecastModel::Column& column : forecastModel_.columns()) {
            const Forecast& forecast = column.forecasts.at(view.difficulty());
            if (rows.size() >= forecast.fates.size()) {
                cells.push_back({.text = "…", .style = Cell::Style::Quiet});
                continue;
            }
            const Forecast::Fate fate = forecast.fates[rows.size()];
            cells.push_back({.text = tr("%1 dead").arg(qt(percent(forecast.share(fate.dead)))),
                             .style = column.inForce ? Cell::Style::Strong : Cell::Style::Plain,
                             .aside = tr("%1 maimed").arg(qt(percent(forecast.share(fate.maimed))))});
        }
        rows.push_back({man.id, std::move(cells)});
    }
    fates_->sync(std::move(rows));
}

} // namespace hmr::ui

#include "ui/models/forecast_model.h"

#include "rules/commands/skirmishes.h"
#include "ui/models/text.h"

#include <utility>

namespace hmr::ui {

namespace {

constexpr int chosenRuns = 10'000;
constexpr int otherRuns = 2'500;
constexpr int firstLookMs = 40;
constexpr int laterLooksMs = 120;

} // namespace

ForecastModel::ForecastModel() {
    connect(&timer_, &QTimer::timeout, this, &ForecastModel::collect);
}

void ForecastModel::stop() {
    timer_.stop();
    forecaster_.reset();
    question_.reset();
    columns_.clear();
}

void ForecastModel::follow(const Campaign& campaign) {
    const auto view = skirmishOf(campaign);
    if (!view || view->skirmish.stage != Skirmish::Stage::Setup || view->commander() == nullptr) {
        return stop();
    }
    Question question{.skirmish = view->skirmish, .rules = campaign.rules};
    question.skirmish.terms.objective.clear();
    question.skirmish.terms.enemy.clear();
    for (const Skirmisher& man : view->skirmish.men) {
        question.men.push_back(campaign.roster.hold(man.id));
    }
    if (question != question_) {
        start(question, view->difficulty());
    }
}

void ForecastModel::start(const Question& question, int difficulty) {
    stop();
    question_ = question;
    difficulty_ = difficulty;
    const HouseRules& house = question.rules.house();
    const SkirmishRules& rules = question.rules->skirmish;
    std::vector<app::Scenario> scenarios;
    const auto add = [&](const QString& name, const HouseRules& switched) {
        Column& column = columns_.emplace_back(Column{.name = name, .inForce = switched == house});
        const RulesInForce inForce = question.rules.with(switched);
        column.forecasts[difficulty];
        for (int each = rules.leastDifficulty; each <= rules.mostDifficulty; ++each) {
            column.forecasts[each];
        }
        for (const auto& [each, forecast] : column.forecasts) {
            scenarios.push_back({Roster(question.men), question.skirmish, inForce,
                                 each == difficulty ? chosenRuns : otherRuns});
            std::get<Skirmish>(scenarios.back().game).terms.difficulty = each;
        }
    };
    for (const Preset preset : allPresets) {
        add(qt(nameOf(preset)), withPreset(house, preset));
    }
    if (!presetOf(house)) {
        add(tr("Your switches"), house);
    }
    // One seed for every question, so that the same set-up always shows the same figures.
    forecaster_ = std::make_unique<app::Forecaster>(std::move(scenarios), 0);
    timer_.start(firstLookMs);
}

void ForecastModel::collect() {
    const bool finished = forecaster_->finished();
    const std::vector<Forecast> sofar = forecaster_->sofar();
    auto next = sofar.begin();
    for (Column& column : columns_) {
        for (auto& [difficulty, forecast] : column.forecasts) {
            forecast = *next++;
        }
    }
    if (finished) {
        timer_.stop();
    } else {
        timer_.setInterval(laterLooksMs);
    }
    emit sharpened();
}

std::vector<ForecastSummary> ForecastModel::forecasts() const {
    std::vector<ForecastSummary> all;
    for (const Column& column : columns_) {
        if (const Forecast& forecast = column.forecasts.at(difficulty_); forecast.runs > 0) {
            all.push_back(summaryOf(forecast, utf8(column.name)));
        }
    }
    return all;
}

} // namespace hmr::ui

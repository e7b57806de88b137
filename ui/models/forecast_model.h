#pragma once

#include "app/forecaster.h"
#include "rules/campaign/campaign.h"

#include <QObject>
#include <QString>
#include <QTimer>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace hmr::ui {

/// The forecast for a skirmish that is being set up: under each preset, at every Difficulty.
class ForecastModel : public QObject {
    Q_OBJECT

public:
    /// The forecasts for one preset, or for the campaign's own switches if they match no preset.
    struct Column {
        QString name;
        bool inForce = false;
        /// The key is the Difficulty.
        std::map<int, Forecast> forecasts;
    };

    ForecastModel();

    /// Restarts the forecast if anything that affects the outcome has changed. Stops it if no skirmish with a
    /// commander is being set up.
    void follow(const Campaign& campaign);
    void stop();

    const std::vector<Column>& columns() const { return columns_; }

    bool running() const { return timer_.isActive(); }

    /// Returns each column's results so far at the chosen Difficulty, to be stored with the skirmish.
    std::vector<ForecastSummary> forecasts() const;

signals:
    void sharpened();

private:
    struct Question {
        std::vector<Shared<Character>> men;
        Skirmish skirmish;
        RulesInForce rules;
        bool operator==(const Question&) const = default;
    };

    void start(const Question& question, int difficulty);
    void collect();

    std::optional<Question> question_;
    int difficulty_ = 0;
    std::vector<Column> columns_;
    std::unique_ptr<app::Forecaster> forecaster_;
    QTimer timer_;
};

} // namespace hmr::ui

#pragma once

#include "app/forecaster.h"
#include "rules/campaign/campaign.h"
#include "rules/combat/even_fight.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <optional>
#include <vector>

namespace hmr::ui {

/// The forecast for the fight on the table, and then the search for an even fight. Neither is ever waited
/// for.
class FightForecastModel : public QObject {
    Q_OBJECT

public:
    FightForecastModel();

    /// Starts again if anything that affects the outcome has changed. While a round is being rolled and
    /// resolved, only a change to the men's places or to the ground counts.
    void follow(const Campaign& campaign);

    /// Gives up any unfinished work. A finished forecast is kept.
    void pause();

    /// Returns the fight that the figures are for. There is none unless both sides have a man standing.
    std::optional<CombatView> view() const;

    const Forecast& forecast() const { return forecast_; }

    /// Returns the search for an even fight once it is over, and until then null.
    const EvenFight* even() const { return asked_ && !forecaster_ ? &even_ : nullptr; }

signals:
    void sharpened();

private:
    bool covers(const app::Scenario& scenario) const;
    void start(app::Scenario scenario, int enemies);
    void retire();
    void collect();

    std::optional<app::Scenario> asked_;
    Forecast forecast_;
    EvenFight even_;
    /// The number of enemies in the fight that is being played.
    int enemies_ = 0;
    std::unique_ptr<app::Forecaster> forecaster_;
    /// Cancelled forecasters are kept until their threads have stopped.
    std::vector<std::unique_ptr<app::Forecaster>> retired_;
    QTimer timer_;
};

} // namespace hmr::ui

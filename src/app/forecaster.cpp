#include "app/forecaster.h"

#include "core/dice_source.h"
#include "rules/combat/even_fight.h"

#include <algorithm>
#include <utility>

namespace hmr::app {

namespace {

/// A batch takes a few milliseconds, so that a first figure comes soon.
int batchRunsOf(const Scenario& scenario) {
    return std::holds_alternative<Skirmish>(scenario.game) ? 40 : 10;
}

Forecast playBatch(const Scenario& scenario, int runs, std::uint64_t seed, const std::atomic<bool>& stop) {
    const RulesInForce& rules = scenario.rules;
    if (const auto* skirmish = std::get_if<Skirmish>(&scenario.game)) {
        return forecastOf({scenario.roster, *skirmish, rules->character, rules->combat, rules->skirmish},
                          runs, seed);
    }
    return forecastOf(scenario.roster, std::get<Engagement>(scenario.game), rules->character, rules->combat,
                      runs, seed, stop);
}

} // namespace

Forecaster::Forecaster(std::vector<Scenario> scenarios, std::uint64_t seed, int spareCores)
    : scenarios_(std::move(scenarios)), forecasts_(scenarios_.size()) {
    DiceSource seeds(seed);
    for (int turn = 0, before = -1; std::exchange(before, countOf(batches_)) != countOf(batches_); ++turn) {
        for (std::size_t index = 0; index < scenarios_.size(); ++index) {
            const int most = batchRunsOf(scenarios_[index]);
            if (const int runs = std::min(most, scenarios_[index].runs - turn * most); runs > 0) {
                batches_.push_back({index, runs, seeds.nextSeed()});
            }
        }
    }
    const int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency()) - spareCores, 1, 8);
    working_ = threads;
    for (int worker = 0; worker < threads; ++worker) {
        workers_.emplace_back([this] { work(); });
    }
}

void Forecaster::work() {
    for (std::size_t index = next_++; index < batches_.size(); index = next_++) {
        const Batch& batch = batches_[index];
        const Forecast part = playBatch(scenarios_[batch.scenario], batch.runs, batch.seed, stop_);
        if (stop_) {
            break;
        }
        const std::scoped_lock lock(mutex_);
        forecasts_[batch.scenario].add(part);
        ++done_;
    }
    --working_;
}

Forecaster::~Forecaster() {
    cancel();
    join();
}

std::vector<Forecast> Forecaster::sofar() const {
    const std::scoped_lock lock(mutex_);
    return forecasts_;
}

void Forecaster::join() {
    for (std::thread& worker : workers_) {
        if (worker.joinable()) {
            worker.join();
        }
    }
}

Scenario againstEnemies(Scenario fight, int enemies) {
    constexpr int trialRuns = 400;
    resizeEnemy(fight.roster, std::get<Engagement>(fight.game), fight.rules->character, fight.rules->combat,
                enemies);
    fight.runs = std::min(fight.runs, trialRuns);
    return fight;
}

} // namespace hmr::app

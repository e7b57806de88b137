#include "app/forecaster.h"

#include "core/dice_source.h"

#include <algorithm>
#include <utility>

namespace hmr::app {

Forecaster::Forecaster(std::vector<Scenario> scenarios, std::uint64_t seed)
    : scenarios_(std::move(scenarios)), forecasts_(scenarios_.size()) {
    // Small enough that a cancellation waits only a few milliseconds.
    constexpr int batchRuns = 40;
    DiceSource seeds(seed);
    for (int played = 0, before = -1; std::exchange(before, countOf(batches_)) != countOf(batches_);
         played += batchRuns) {
        for (std::size_t index = 0; index < scenarios_.size(); ++index) {
            if (const int runs = std::min(batchRuns, scenarios_[index].runs - played); runs > 0) {
                batches_.push_back({index, runs, seeds.nextSeed()});
            }
        }
    }
    for (unsigned worker = 0; worker < std::clamp(std::thread::hardware_concurrency(), 1U, 8U); ++worker) {
        workers_.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }
}

void Forecaster::work(const std::stop_token& stop) {
    for (std::size_t index = next_++; index < batches_.size() && !stop.stop_requested(); index = next_++) {
        const Batch& batch = batches_[index];
        const Scenario& scenario = scenarios_[batch.scenario];
        const Forecast part = forecastOf({scenario.roster, scenario.skirmish, scenario.rules->character,
                                          scenario.rules->combat, scenario.rules->skirmish},
                                         batch.runs, batch.seed);
        const std::scoped_lock lock(mutex_);
        forecasts_[batch.scenario].add(part);
        ++done_;
    }
}

std::vector<Forecast> Forecaster::sofar() const {
    const std::scoped_lock lock(mutex_);
    return forecasts_;
}

std::vector<Forecast> Forecaster::wait() {
    for (std::jthread& worker : workers_) {
        if (worker.joinable()) {
            worker.join();
        }
    }
    return sofar();
}

} // namespace hmr::app

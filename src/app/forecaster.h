#pragma once

#include "rules/campaign/rulebook.h"
#include "rules/skirmish/forecast.h"

#include <atomic>
#include <cstdint>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

namespace hmr::app {

/// One skirmish to be played many times.
struct Scenario {
    Roster roster;
    Skirmish skirmish;
    RulesInForce rules;
    int runs = 0;
};

/// Plays scenarios on worker threads, a little of each in turn, so that all sharpen together. Destroying it
/// cancels it. The finished answer depends on the seed alone, and not on how the threads fell.
class Forecaster {
public:
    Forecaster(std::vector<Scenario> scenarios, std::uint64_t seed);

    /// As far as it has got, in the order of the scenarios.
    std::vector<Forecast> sofar() const;

    bool finished() const { return done_ == batches_.size(); }

    std::vector<Forecast> wait();

private:
    struct Batch {
        std::size_t scenario = 0;
        int runs = 0;
        std::uint64_t seed = 0;
    };

    void work(const std::stop_token& stop);

    std::vector<Scenario> scenarios_;
    std::vector<Batch> batches_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> done_ = 0;
    mutable std::mutex mutex_;
    std::vector<Forecast> forecasts_;
    /// Last, so that they are joined before anything that they use goes.
    std::vector<std::jthread> workers_;
};

} // namespace hmr::app

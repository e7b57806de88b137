#pragma once

#include "rules/campaign/rulebook.h"
#include "rules/combat/fight_forecast.h"
#include "rules/skirmish/forecast.h"

#include <atomic>
#include <cstdint>
#include <mutex>
#include <thread>
#include <variant>
#include <vector>

namespace hmr::app {

/// One skirmish or fight to be played many times.
struct Scenario {
    Roster roster;
    std::variant<Skirmish, Engagement> game;
    RulesInForce rules;
    int runs = 0;
};

/// Plays scenarios on worker threads, in turns, so that all the forecasts improve together. Destroying the
/// forecaster cancels the work. The final answer depends only on the seed, not on thread timing.
class Forecaster {
public:
    /// `spareCores` are left for other work, if the machine has more than that.
    Forecaster(std::vector<Scenario> scenarios, std::uint64_t seed, int spareCores = 0);
    Forecaster(const Forecaster&) = delete;
    Forecaster& operator=(const Forecaster&) = delete;
    ~Forecaster();

    /// Returns the results so far, in the order of the scenarios.
    std::vector<Forecast> sofar() const;

    bool finished() const { return done_ == batches_.size(); }

    std::vector<Forecast> wait() {
        join();
        return sofar();
    }

    /// Asks the threads to stop, and does not wait for them.
    void cancel() { stop_ = true; }

    /// True once the threads have stopped, so that destroying the forecaster waits for nothing.
    bool idle() const { return working_ == 0; }

private:
    struct Batch {
        std::size_t scenario = 0;
        int runs = 0;
        std::uint64_t seed = 0;
    };

    void work();
    void join();

    std::vector<Scenario> scenarios_;
    std::vector<Batch> batches_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<std::size_t> done_ = 0;
    std::atomic<int> working_ = 0;
    mutable std::mutex mutex_;
    std::vector<Forecast> forecasts_;
    std::atomic<bool> stop_ = false;
    std::vector<std::thread> workers_;
};

/// Returns the same fight against so many of its enemies, for the search for an even fight.
Scenario againstEnemies(Scenario fight, int enemies);

} // namespace hmr::app

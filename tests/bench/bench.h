#pragma once

#include "rules/campaign/campaign.h"

#include <chrono>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

// The benchmarks. Each prints rows of one table, and each row has its own baseline from the same run.

/// Returns the time that `work` takes, in microseconds.
double timeOf(const std::function<void()>& work);
/// Returns the median time of `runs` runs, in microseconds.
double timeOf(int runs, const std::function<void()>& work);
/// Returns the value at or below which `share` of the values lie.
double quantile(std::vector<double> values, double share);
void report(std::string_view what, double figure, std::string_view baseline, double baselineFigure,
            std::string_view unit = "µs");
void must(const Status& done);
/// Stops the compiler from dropping a calculation.
void use(double result);
/// Returns the sample campaign, grown to 50 characters, 200 notes and 5,000 log entries, all times `times`.
const Campaign& usualCampaign(int times);

/// How long a child program took to print its peak memory, and the figure that it printed.
struct Child {
    double microseconds = 0;
    double mebibytes = 0;
};

/// Runs a program from this executable's folder `runs` times, and returns the medians.
Child runChild(const std::string& program, const std::vector<std::string>& arguments, int runs);

void benchOdds();
void benchForecast();
void benchFightForecast();
void benchFiles();
void benchStart();
void benchKeys();
void benchDragging();
void benchMap();
void benchPhones();

} // namespace hmr

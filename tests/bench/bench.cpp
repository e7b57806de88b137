#include "app/document.h"
#include "app/forecaster.h"
#include "rules/campaign/commands.h"
#include "rules/campaign/table_commands.h"
#include "rules/character/roll_setup.h"
#include "rules/dice/odds.h"
#include "storage/campaign/campaign_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <exception>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

namespace hmr {
namespace {

/// The median time of some runs, in microseconds.
double timeOf(int runs, const std::function<void()>& work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        work();
        times.push_back(
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
    }
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

void report(std::string_view what, double time, std::string_view baseline, double baselineTime) {
    fmt::print("| {:<42} | {:>10.1f} | {:<34} | {:>10.1f} | {:>7.3f} |\n", what, time, baseline, baselineTime,
               time / baselineTime);
}

/// The baseline for odds: lists every count of faces, adding each one's chance to its highest set.
void enumerate(int face, int dice, int highest, double ways, std::array<double, dieFaces + 1>& byHeight) {
    if (face > dieFaces) {
        byHeight.at(highest) += dice == 0 ? ways : 0;
        return;
    }
    for (int count = 0; count <= dice; ways *= (dice - count) / (count + 1.0) / dieFaces, ++count) {
        enumerate(face + 1, dice - count, count > 1 ? face : highest, ways, byHeight);
    }
}

void must(const Status& done) {
    if (!done) {
        throw std::logic_error(done.error().text());
    }
}

Command aRoll(const Campaign& campaign) {
    return rollDice({.roller = rollerFor(campaign.roster.all().front()->id, {{"inspire"}, {}},
                                         campaign.rules->character)},
                    "roll");
}

Campaign campaignOf(std::size_t characters, int entries) {
    app::Document document(storage::sampleCampaign());
    while (document.campaign().roster.all().size() < characters) {
        must(document.perform(
            duplicateCharacter(document.campaign().roster.all().front()->id, CharacterId::random())));
    }
    while (document.campaign().log.size() < entries) {
        must(document.perform(aRoll(document.campaign())));
    }
    return document.campaign();
}

/// The sample's five men, as written, at Difficulty 4.
void benchForecast() {
    constexpr int runs = 20'000;
    app::Document document(storage::sampleCampaign());
    must(document.perform(setUpSkirmish(SkirmishId::random())));
    must(
        document.perform(inSkirmish("", [](const Ground& ground) { ground.skirmish.terms.difficulty = 4; })));
    const Campaign& campaign = document.campaign();
    const SkirmishScene scene = *skirmishOf(campaign);
    const app::Scenario scenario{campaign.roster, scene.skirmish, campaign.rules, runs};
    report("Forecast, 20,000 skirmishes", timeOf(5, [&] { app::Forecaster({scenario}, 1).wait(); }),
           "The same on one thread", timeOf(3, [&] { forecastOf(scene, runs, 1); }));

    std::vector<app::Scenario> chart;
    for (const Preset preset : allPresets) {
        for (int difficulty = 1; difficulty <= 7; ++difficulty) {
            chart.push_back({campaign.roster, scene.skirmish, campaign.rules.with(withPreset({}, preset)),
                             difficulty == 4 ? 10'000 : 2'500});
            chart.back().skirmish.terms.difficulty = difficulty;
        }
    }
    const double first = timeOf(9, [&] {
        const app::Forecaster forecaster(chart, 1);
        while (std::ranges::count(forecaster.sofar(), 0, &Forecast::runs) > 0) {
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
    });
    report("Forecast, a first figure in all 14 bars", first, "The finished chart",
           timeOf(1, [&] { app::Forecaster(chart, 1).wait(); }));
}

void runAll() {
    fmt::print("| {:<42} | {:>10} | {:<34} | {:>10} | {:>7} |\n|---|---:|---|---:|---:|\n", "What", "µs",
               "Baseline", "µs", "Ratio");
    const Pool ten{.dice = 10};
    double sink = 0;
    const double listing = timeOf(9, [&] {
        std::array<double, dieFaces + 1> byHeight{};
        enumerate(1, ten.dice, 0, 1, byHeight);
        sink += byHeight.back();
    });
    report("Odds, 10d against 10d by height", timeOf(99, [&] { sink += oddsByHeightAlone(ten, ten).win; }),
           "Listing one pool's face counts", listing);
    report("Odds, 10d past a block of 10d",
           timeOf(9, [&] { sink += oddsOf({.contest = Contest::Block}, ten, ten).win; }),
           "Listing one pool's face counts", listing);

    benchForecast();

    const Campaign usual = campaignOf(50, 5000);
    const std::string text = storage::writeCampaign(usual)->text;
    const auto parsed = nlohmann::json::parse(text);
    report("Open 50 characters and 5,000 rolls",
           timeOf(9, [&] { sink += storage::readCampaign(text)->format; }), "A bare parse of that file",
           timeOf(9, [&] { sink += nlohmann::json::parse(text).empty() ? 0 : 1; }));
    report("Encode the same", timeOf(9, [&] { sink += storage::writeCampaign(usual)->fullness; }),
           "A bare dump of that file", timeOf(9, [&] { sink += parsed.dump(1, '\t').empty() ? 0 : 1; }));

    const auto rollAndUndo = [](const Campaign& campaign) {
        app::Document document(campaign);
        return timeOf(999, [&] {
            must(document.perform(aRoll(campaign)));
            document.undo();
        });
    };
    report("Roll and undo, at ten times that size", rollAndUndo(campaignOf(500, 50'000)),
           "The same at the usual size", rollAndUndo(usual));
    if (sink <= 0) {
        throw std::logic_error("the benchmarks computed nothing");
    }
}

} // namespace
} // namespace hmr

int main() {
    try {
        hmr::runAll();
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

#include "app/document.h"
#include "app/forecaster.h"
#include "bench/bench.h"
#include "rules/commands/skirmishes.h"
#include "rules/dice/odds.h"
#include "storage/campaign/campaign_file.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>
#include <vector>

namespace hmr {

namespace {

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

} // namespace

void benchOdds() {
    const Pool ten{.dice = 10};
    // The first call in the process, so that neither code nor memory is warm.
    const double cold = timeOf([&] { use(oddsByHeightAlone(ten, ten).win); });
    const double listing = timeOf(9, [&] {
        std::array<double, dieFaces + 1> byHeight{};
        enumerate(1, ten.dice, 0, 1, byHeight);
        use(byHeight.back());
    });
    report("Odds, 10d against 10d, from cold", cold, "Listing one pool's face counts", listing);
    report("Odds, 10d past a block of 10d",
           timeOf(9, [&] { use(oddsOf({.contest = Contest::Block}, ten, ten).win); }),
           "Listing one pool's face counts", listing);
}

/// The sample's five men, as written, at Difficulty 4.
void benchForecast() {
    constexpr int runs = 20'000;
    app::Document document(storage::sampleCampaign());
    must(document.perform(setUpSkirmish(SkirmishId::random())));
    must(document.perform(
        inSkirmish("", [](const SkirmishDraft& draft) { draft.skirmish.terms.difficulty = 4; })));
    const Campaign& campaign = document.campaign();
    const SkirmishView view = *skirmishOf(campaign);
    const app::Scenario scenario{campaign.roster, view.skirmish, campaign.rules, runs};
    report("Forecast, 20,000 skirmishes", timeOf(5, [&] { app::Forecaster({scenario}, 1).wait(); }),
           "The same on one thread", timeOf(3, [&] { forecastOf(view, runs, 1); }));

    std::vector<app::Scenario> chart;
    for (const Preset preset : allPresets) {
        for (int difficulty = 1; difficulty <= 7; ++difficulty) {
            chart.push_back({campaign.roster, view.skirmish, campaign.rules.with(withPreset({}, preset)),
                             difficulty == 4 ? 10'000 : 2'500});
            std::get<Skirmish>(chart.back().game).terms.difficulty = difficulty;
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

} // namespace hmr

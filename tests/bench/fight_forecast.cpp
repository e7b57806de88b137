#include "app/forecaster.h"
#include "bench/bench.h"
#include "rules/commands/combat.h"
#include "ui/user.h"
#include "ui/widgets/parts.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QThread>

#include <algorithm>
#include <vector>

namespace hmr {

/// The sample's five men face six French line, whom the GM adds by his three keys.
void benchFightForecast() {
    using ui::User;
    constexpr double frame = 1e6 / 60;
    constexpr int trials = 15;
    const Scratch home;
    const User user(home, ui::sampleWithSeed());
    User::press("Ctrl+3");
    User::press("Q");
    User::pick({"End this fight"});
    User::click("Start a fight");
    const auto* line = User::find<ui::SpanLabel>("fightForecast");
    std::vector<double> turns;
    const auto waitFor = [&](const char* words) {
        while (!line->text().contains(words)) {
            turns.push_back(timeOf([] { QCoreApplication::processEvents(); }));
            QThread::msleep(1);
        }
    };
    const auto addSix = [&] {
        User::press("N");
        User::press("L");
        return timeOf([&] {
            User::press("6");
            waitFor("to win");
        });
    };
    std::vector<double> firsts;
    for (int trial = 0; trial < trials; ++trial) {
        firsts.push_back(addSix());
        User::press("Ctrl+Z");
        waitFor("needs a man");
    }
    report("Fight forecast, five against six, key to first figure", quantile(firsts, 0.5), "Ten frames",
           10 * frame);
    const double first = addSix();
    const double rest = timeOf([&] { waitFor("these enemies"); });
    report("The window's longest turn meanwhile", std::ranges::max(turns), "A frame", frame);

    const Campaign& campaign = user.campaign();
    const Engagement start = engagementOf(*combatOf(campaign), {});
    report("The finished forecast, with its even fight", first + rest, "1,000 fights on one thread",
           timeOf(3, [&] {
               forecastOf(campaign.roster, start, campaign.rules->character, campaign.rules->combat, 1000, 1);
           }));
}

} // namespace hmr

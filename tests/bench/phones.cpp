#include "bench/bench.h"
#include "ui/handset.h"
#include "ui/user.h"

#include <QDirIterator>

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace hmr {

namespace {

using U = ui::User;

struct Times {
    std::vector<double> byKey;
    std::vector<double> byTap;
};

/// Times the first man's roll in a fight of eight: by a key with the table closed, and then by a tap with
/// eight phones.
Times timeRolls(int size) {
    constexpr int rolls = 500;
    constexpr int phones = 8;
    app::Document document(usualCampaign(size));
    while (countOf(document.campaign().roster.party()) < phones) {
        const auto id = CharacterId::random();
        must(document.perform(duplicateCharacter(document.campaign().roster.party().at(3)->id, id)));
        must(app::Play(document).start(Viewer::gm(),
                                       {{Game::Fight, "newcomers"}, "fight.join", id, Camp::Ours}));
    }
    const Scratch home;
    const U user(home, document.campaign());
    U::press("Ctrl+3");
    U::press("Return");
    Times taken;
    for (int roll = 0; roll < rolls; ++roll) {
        U::type("27");
        taken.byKey.push_back(timeOf([] { U::press("Return"); }));
        U::press("Ctrl+Z");
    }
    ui::PhoneTable& table = user.window->table();
    must(table.open(QHostAddress::LocalHost, 0, {.fromOneAddress = {1e6, 0}, .ofOneKey = {1e6, 0}}));
    std::vector<ui::Handset> handsets;
    for (int place = 0; place < phones; ++place) {
        handsets.emplace_back(table.linkOf(user.campaign().roster.party().at(place)->id));
    }
    const auto reachingAll = [&](const std::function<void()>& cause) {
        std::vector<int> before;
        std::ranges::transform(handsets, std::back_inserter(before), &ui::Handset::updates);
        return timeOf([&] {
            cause();
            ui::waitFor(
                [&] { return std::ranges::equal(handsets, before, std::greater(), &ui::Handset::updates); });
        });
    };
    for (int roll = 0; roll < rolls; ++roll) {
        const std::string request = handsets.front().requestFor({{"do", "answer"}, {"text", "27"}});
        std::unique_ptr<QTcpSocket> tap;
        taken.byTap.push_back(reachingAll([&] { tap = handsets.front().dial(request); }));
        ui::answerOn(*tap);
        U::settle();
        reachingAll([] { U::press("Ctrl+Z"); });
    }
    return taken;
}

} // namespace

void benchPhones() {
    const Times usual = timeRolls(1);
    const Times tenfold = timeRolls(10);
    report("A tap to all 8 phones, at the 99th percentile", quantile(usual.byTap, 0.99),
           "The same roll, key to repaint", quantile(usual.byKey, 0.99));
    report("Its median", quantile(usual.byTap, 0.5), "The same roll, key to repaint",
           quantile(usual.byKey, 0.5));
    report("The tap at ten times the size, at the 99th percentile", quantile(tenfold.byTap, 0.99),
           "The same roll, key to repaint", quantile(tenfold.byKey, 0.99));
    double bytes = 0;
    for (QDirIterator files(":/phone"); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        bytes += file.suffix() == "woff2" ? 0 : static_cast<double>(file.size());
    }
    report("The phones' page, without its font", bytes / 1000, "The limit", 150, "KB");
}

} // namespace hmr

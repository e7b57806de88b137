#include "bench/bench.h"
#include "rules/play/move.h"
#include "storage/campaign/campaign_file.h"
#include "ui/user.h"
#include "ui/widgets/map_canvas.h"

#include <QTest>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace hmr {

namespace {

using U = ui::User;

/// The sample's fight, played until the next step is a hit.
Campaign withHitPending(const Campaign& campaign) {
    constexpr int mostSteps = 500;
    app::Document document(campaign);
    for (int step = 0; step < mostSteps; ++step) {
        const std::vector<Move> moves = movesFor(document.campaign(), Viewer::gm(), {Game::Fight});
        const auto due = std::ranges::find(moves, Due::Now, &Move::due);
        if (due == moves.end()) {
            break;
        }
        const Command next = *commandFor(*due, Viewer::gm(), {});
        const auto rehearsal = rehearse(document.campaign(), next, Dialogue(document.campaign().diceSeed));
        if (rehearsal && std::ranges::any_of(rehearsal->events, [](const Event& event) {
                return event.kind.text().starts_with("combat.hits");
            })) {
            return document.campaign();
        }
        must(document.perform(next));
    }
    throw std::logic_error("nobody was hit");
}

/// By kind of key, the time from each press until the window has been painted and is idle.
std::map<std::string, std::vector<double>> timeKeys(int times) {
    constexpr int presses = 500;
    const Scratch home;
    U user(home, ui::textOf(home.write("bench.hmr", bytesOf(withHitPending(usualCampaign(times))))));
    std::map<std::string, std::vector<double>> taken;
    const auto press = [&](const std::string& kind, const QString& keys) {
        const Shared<Campaign> before = user.window->session().document().snapshot();
        taken[kind].push_back(timeOf([&] { U::press(keys); }));
        if (kind != "search" && before.sameAs(user.window->session().document().snapshot())) {
            throw std::logic_error("a key did nothing: " + kind);
        }
    };
    U::press("Ctrl+3");
    for (int index = 0; index < presses; ++index) {
        press("hit", "Return");
        press("undo", "Ctrl+Z");
    }
    U::press("Ctrl+1");
    U::press("Ctrl+D");
    for (int index = 0; index < presses; ++index) {
        press("roll", "Space");
    }
    U::press("Ctrl+2");
    U::click("Particulars");
    U::fill("GM notes, never printed or sent", "A");
    for (int index = 0; index < presses; ++index) {
        press("edit", index % 20 < 10 ? "E" : "Backspace");
    }
    for (int visit = 0; visit < presses / 50; ++visit) {
        U::answering([] { U::press("Ctrl+K"); }, {[&] {
                         for (const QString word : {"MAGUIRE", "BRIDGE", "CONDUCT", "XYZZY"}) {
                             std::ranges::for_each(word, [&](QChar letter) { press("search", letter); });
                             std::ranges::for_each(word, [&](QChar) { press("search", "Backspace"); });
                         }
                         U::press("Esc");
                     }});
    }
    return taken;
}

} // namespace

void benchStart() {
    const Scratch home;
    qputenv("XDG_CONFIG_HOME", home.path.c_str());
    qputenv("XDG_DATA_HOME", home.path.c_str());
    if (!qEnvironmentVariableIsEmpty("DISPLAY")) {
        qputenv("QT_QPA_PLATFORM", "xcb");
    }
    const Child empty = runChild("hmr_bench_empty", {}, 15);
    const Child app = runChild("hmr_bench_start",
                               {home.write("sample.hmr", bytesOf(storage::sampleCampaign())).string()}, 15);
    report("Start to first paint, with the sample", app.microseconds, "An empty Qt window",
           empty.microseconds);
    report("Its memory", app.mebibytes, "An empty Qt window", empty.mebibytes, "MiB");
}

void benchDragging() {
    constexpr double frame = 1e6 / 60;
    const Scratch home;
    const U user(home, storage::sampleCampaign());
    for (const char* key : {"Ctrl+3", "Shift+G", "Down", "Return", "N", "L", "2"}) {
        U::press(key);
    }
    auto* map = U::find<ui::MapCanvas>("Map");
    while (map->tokens().size() < 60) {
        std::ranges::for_each(QString("NL0"), U::press);
    }
    U::press("Shift+M");
    const QPoint start = map->tokens().front()->pos().toPoint();
    QTest::mousePress(map->viewport(), Qt::LeftButton, {}, start);
    U::settle();
    std::vector<double> steps;
    for (int step = 10; step < 310; ++step) {
        steps.push_back(timeOf([&] {
            QTest::mouseMove(map->viewport(), start + QPoint(step, step % 40));
            U::settle();
        }));
    }
    report("Drag a man among 60, at the 99th percentile", quantile(steps, 0.99), "A frame", frame);
    report("Put him down", timeOf([&] {
               QTest::mouseRelease(map->viewport(), Qt::LeftButton, {}, start + QPoint(200, 0));
               U::settle();
           }),
           "A frame", frame);
}

void benchKeys() {
    const auto usual = timeKeys(1);
    const auto tenfold = timeKeys(10);
    for (const auto& [kind, times] : usual) {
        report(fmt::format("Key to repaint, {}, at ten times the size", kind),
               quantile(tenfold.at(kind), 0.99), "The usual", quantile(times, 0.99));
        report("Its median", quantile(tenfold.at(kind), 0.5), "The usual", quantile(times, 0.5));
    }
}

} // namespace hmr

#include "support/catch.h"
#include "ui/user.h"
#include "ui/widgets/parts.h"

#include <QString>
#include <QTest>

namespace hmr::ui {

namespace {

QString forecastLine() {
    return User::find<SpanLabel>("fightForecast")->text();
}

/// Waits for a finished forecast other than `old`.
QString nextForecast(const QString& old = {}) {
    // This only guards against a hang: under a sanitizer a forecast takes minutes.
    constexpr int anHour = 3'600'000;
    REQUIRE(QTest::qWaitFor([&] { return forecastLine() != old && forecastLine().contains("even against"); },
                            anHour));
    return forecastLine();
}

TEST_CASE("A fight's forecast follows the enemy's numbers, and rests during a round") {
    const Scratch home;
    User user(home, sampleWithSeed());
    User::press("Ctrl+3");
    const QString first = nextForecast();

    User::click("Forecast");
    CHECK_SAYS(User::sees(), "5 against 6, from round 1");
    CHECK_SAYS(User::sees(), "Sgt Maguire");
    CHECK_SAYS(User::sees(), "of these enemies make an even fight");
    User::press("Esc");

    for (const char* key : {"N", "L", "3"}) {
        User::press(key);
    }
    const QString harder = nextForecast(first);
    CHECK(harder.section('%', 0, 0).toInt() < first.section('%', 0, 0).toInt());

    for (const char* key : {"D", "Return", "Space", "Space"}) {
        User::press(key);
        QTest::qWait(60);
        CHECK(forecastLine() == harder);
    }
    CHECK(user.campaign().combat->fights.front().phase != Phase::Declare);
}

} // namespace

} // namespace hmr::ui

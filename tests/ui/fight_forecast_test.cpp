#include "support/catch.h"
#include "ui/models/fight_forecast_model.h"
#include "ui/user.h"
#include "ui/widgets/parts.h"

#include <QSignalSpy>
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
    REQUIRE(QTest::qWaitFor([&] { return forecastLine() != old && forecastLine().contains("these enemies"); },
                            anHour));
    return forecastLine();
}

TEST_CASE("A fight's forecast follows the enemy's numbers") {
    const Scratch home;
    User user(home, sampleWithSeed());
    User::press("Ctrl+3");
    const QString first = nextForecast();

    User::click("Forecast");
    CHECK_SAYS(User::sees(), "5 against 9, from round 1");
    CHECK(User::find<ActionTable>("Each man’s chances")->model()->rowCount() == 5);
    User::press("Esc");

    for (const char* key : {"N", "L", "3"}) {
        User::press(key);
    }
    const QString harder = nextForecast(first);
    CHECK(harder.section('%', 0, 0).toInt() < first.section('%', 0, 0).toInt());
}

TEST_CASE("A fight's forecast starts again for a man who is moved, and not for declarations or dice") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    User::press("Ctrl+3");
    FightForecastModel model;
    const auto startsAgain = [&](const Campaign& campaign) {
        const QSignalSpy spy(&model, &FightForecastModel::sharpened);
        model.follow(campaign);
        return !spy.empty();
    };
    CHECK(startsAgain(user.campaign()));
    for (const char* key : {"D", "Return", "Space", "Space"}) {
        User::press(key);
        CHECK_FALSE(startsAgain(user.campaign()));
    }
    Campaign moved = user.campaign();
    REQUIRE(moved.combat->fights.front().phase != Phase::Declare);
    moved.combat.edit([](Combat& combat) { combat.fights.front().fighters.back().position.x += 10; });
    CHECK(startsAgain(moved));
}

} // namespace

} // namespace hmr::ui

#include "rules/secrets/gate.h"
#include "support/catch.h"
#include "ui/chart/map_picture.h"
#include "ui/chart/map_view.h"
#include "ui/models/text.h"
#include "ui/pages/battle/brigades_view.h"
#include "ui/print/jobs.h"
#include "ui/print/printing.h"
#include "ui/user.h"

#include <QPageSize>
#include <QTest>

#include <algorithm>
#include <ranges>
#include <set>

namespace hmr::ui {

namespace {

TEST_CASE("No two names on the map collide at any zoom, and every province is named") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    for (const auto subject : {Chart::Subject::Realms, Chart::Subject::Towns}) {
        Chart chart(subject);
        chart.follow(user.campaign());
        for (const double pixel : {1.4, 1.0, 0.5, 0.2}) {
            const auto& names = chart.lettering(pixel, colours()).names();
            REQUIRE(names.size() > 40);
            for (auto name = names.begin(); name != names.end(); ++name) {
                CHECK(std::none_of(names.begin(), name,
                                   [&](const auto& other) { return other.box.intersects(name->box); }));
            }
            for (const Province& province : user.campaign().theatre->provinces) {
                INFO(province.name << " at " << pixel);
                CHECK((std::ranges::count(names, qt(province.name).toUpper(), &Lettering::Name::text) > 0) ==
                      (subject == Chart::Subject::Realms));
            }
        }
    }
}

TEST_CASE("A note or a date on the map touches its own town's name, or is left out") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    Chart chart(Chart::Subject::Towns);
    chart.follow(user.campaign());
    for (const double pixel : {1.4, 1.0, 0.5}) {
        int shown = 0;
        const auto& names = chart.lettering(pixel, colours()).names();
        for (const auto& [flag, town] : {std::pair{"12 May 1809", "Oporto"},
                                         {"The Moura’s Comb", "Braga"},
                                         {"The road to Misarela", "Chaves"}}) {
            INFO(flag << " at " << pixel);
            const auto written = std::ranges::find(names, qt(flag), &Lettering::Name::text);
            const auto name = std::ranges::find(names, qt(town), &Lettering::Name::text);
            shown += written == names.end() ? 0 : 1;
            CHECK((written == names.end()
                       ? pixel > 0.5
                       : name != names.end() && written->box.adjusted(0, -1, 0, 1).intersects(name->box)));
        }
        CHECK(shown > 0);
    }
}

TEST_CASE("A search finds the map of the Peninsula") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    User::press("Ctrl+2");
    User::answering([] { User::press("Ctrl+K"); }, {[] { User::enter("map"); }});
    CHECK_SAYS(User::sees(), "Click another town");
}

TEST_CASE("The outline of a selected area crosses no name") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    Chart chart(Chart::Subject::Realms);
    chart.follow(user.campaign());
    const auto& names = chart.lettering(1, colours()).names();
    QImage picture(chart.bounds().size().toSize(), QImage::Format_RGB32);
    const auto inked = [&](const QRect& part) {
        int pixels = 0;
        for (int y = part.top(); y <= part.bottom(); ++y) {
            for (int x = part.left(); x <= part.right(); ++x) {
                pixels += picture.pixel(x, y) == colours().sepia.rgb() ? 1 : 0;
            }
        }
        return pixels;
    };
    for (const Area& area : user.campaign().theatre->atlas->areas | std::views::take(12)) {
        picture.fill(Qt::white);
        QPainter painter(&picture);
        chart.paintOverlay(painter, 1, colours(), area.id);
        painter.end();
        REQUIRE(inked(picture.rect()) > 0);
        for (const Lettering::Name& name : names) {
            INFO(area.name << " crosses " << utf8(name.text));
            CHECK(inked(name.box.toRect().adjusted(1, 1, -1, -1) & picture.rect()) == 0);
        }
    }
}

TEST_CASE("The realms' areas stop at the coast and at the frontier") {
    const Scratch home;
    const User user(home, sampleWithSeed());
    Chart chart(Chart::Subject::Realms);
    chart.follow(user.campaign());
    const auto nameAt = [&](const Degrees& place) {
        const auto area = chart.areaAt(pointOnMap(place));
        return area ? byId(user.campaign().theatre->atlas->areas, *area).name : "none";
    };
    // Elvas is in Portugal, though Badajoz is much the nearest city.
    CHECK(nameAt({-7200, 38880}) == "Evora");
    CHECK(nameAt({-9800, 38700}) == "none");
    CHECK(nameAt({-400, 43300}) == "none");
}

TEST_CASE("A GM who never opens Realms puts the party on the map, marches it and prints it") {
    const Scratch home;
    User user(home);
    User::click("Start a campaign");
    User::press("Ctrl+1");
    User::click("Map");
    User::choose("Town", "Lisbon");
    User::clickCell("On the map", "Put the party at Lisbon");
    const Moment start = user.campaign().clock.now;

    const auto* map = User::find<MapView>("Map");
    const QPoint from = map->tokens().at(0)->pos().toPoint();
    const QPoint to =
        map->pixelOf(pointOnMap(byId(user.campaign().rules->peninsula->towns, TownId{"coimbra"}).at))
            .toPoint();
    QTest::mousePress(map->viewport(), Qt::LeftButton, {}, from);
    QTest::mouseMove(map->viewport(), to);
    User::answering([&] { QTest::mouseRelease(map->viewport(), Qt::LeftButton, {}, to); }, {[] {
                        CHECK_SAYS(User::sees(), "miles to Coimbra");
                        User::click("Apply");
                    }});
    CHECK(user.campaign().whereabouts == "Coimbra");
    CHECK(user.campaign().clock.now.dayNumber() == start.dayNumber() + 10);

    const PrintJob& job = *std::ranges::find(printJobs(), "map", &PrintJob::id);
    REQUIRE(writePdf(paperOf(job, user.campaign()), QPageSize::A4, textOf(home / "map.pdf")));
    CHECK_SAYS(textOfPdf(home / "map.pdf"), "at Coimbra");
    CHECK_SAYS(textOfPdf(home / "map.pdf"), "GeoNames");
    User::press("Ctrl+Z");
    CHECK(user.campaign().clock.now == start);
}

TEST_CASE("A note is pinned to a town, and the map is handed to the players") {
    const Scratch home;
    User user(home, sampleWithSeed());
    User::press("Ctrl+1");
    User::click("Map");
    User::choose("Town", "Toledo");
    User::click("Pin a note");
    User::pick({"Afterwards"});
    CHECK_SAYS(User::sees(), "Afterwards, Toledo");
    std::vector<Handout> shown;
    QObject listener;
    QObject::connect(&user.window->session(), &Session::handedOut, &listener,
                     [&](const Handout& handout) { shown.push_back(handout); });
    User::click("Show the players");
    REQUIRE(shown.size() == 1);
    // The note is the GM's own, so the players' map is as it was before it was pinned.
    const Campaign unpinned = viewFor(sampleWithSeed(), Viewer::table());
    CHECK((**shown[0].picture == *mapPicture(unpinned, Chart::Subject::Towns)));
}

TEST_CASE("No two figures of a unit are drawn in one place, in any formation") {
    for (const Order order : {Order::Column, Order::Line, Order::Square, Order::Skirmish}) {
        for (int figures = 1; figures <= 36; ++figures) {
            std::set<std::pair<double, double>> places;
            for (const QPointF& place : formationOf({.figures = figures, .order = order})) {
                places.emplace(place.x(), place.y());
            }
            CHECK(countOf(places) == figures);
        }
    }
}

} // namespace

} // namespace hmr::ui

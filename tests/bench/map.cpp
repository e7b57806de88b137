#include "app/document.h"
#include "bench/bench.h"
#include "rules/commands/realms.h"
#include "rules/realm/marches.h"
#include "rules/realm/stations.h"
#include "rules/realm/supply.h"
#include "storage/campaign/rulebook_file.h"
#include "ui/chart/map_view.h"

#include <QCoreApplication>
#include <QTest>
#include <QWidget>
#include <fmt/format.h>

namespace hmr {
namespace {

constexpr int across = 25;
constexpr int areas = 500;

/// Four realms at war, each with ten armies, on a map of 50 provinces.
void fillTheatre(const RealmDraft& draft) {
    Theatre& theatre = draft.theatre;
    DiceSource dice(1);
    for (int colour = 0; colour < 4; ++colour) {
        const auto id = RealmId::random();
        for (const Realm& other : theatre.realms) {
            theatre.pacts.push_back({id, other.id, Footing::War});
        }
        theatre.realms.push_back({id, "Realm", colour});
    }
    Atlas atlas;
    for (int index = 0; index < areas; ++index) {
        if (index % 10 == 0) {
            theatre.provinces.push_back(
                {ProvinceId::random(), "Province", theatre.realms.at(index * 4 / areas).id});
        }
        atlas.areas.push_back({AreaId::random(), fmt::format("Area {}", index), theatre.provinces.back().id,
                               index % across * 100 + dice.below(40), index / across * 100 + dice.below(40),
                               dice.pick(allTerrains), false, index % 10 == 0});
        for (const int back : {1, across, across + 1}) {
            if (index >= back && (back == across || index % across > 0)) {
                atlas.ways.push_back(
                    {atlas.areas.at(index - back).id, atlas.areas.back().id, dice.below(8) == 0});
            }
        }
    }
    theatre.atlas = atlas;
    for (int index = 0; index < 40; ++index) {
        const Area& area = atlas.areas.at(index * areas / 40);
        formArmy(draft, FieldArmyId::random(), *draft.view().ownerOf(area), area.id);
    }
}

} // namespace

void benchMap() {
    constexpr int steps = 200;
    constexpr double frame = 1e6 / 60;
    app::Document document(newCampaign(storage::standardRulebook(), 1));
    must(document.perform(inRealms("", fillTheatre)));
    ui::MapView map;
    map.resize(800, 560);
    map.show();
    map.display(document.campaign(), std::nullopt);
    QCoreApplication::processEvents();
    const auto slowest = [&](const std::function<void(int)>& step) {
        std::vector<double> times(steps);
        for (int index = 0; index < steps; ++index) {
            times[index] = timeOf([&] {
                step(index);
                QCoreApplication::processEvents();
            });
        }
        return quantile(times, 0.99);
    };
    QWidget* viewport = map.viewport();
    const auto pan = [&] {
        QTest::mousePress(viewport, Qt::MiddleButton, {}, {400, 280});
        const double time = slowest([&](int index) {
            QTest::mouseMove(viewport, QPoint(400, 280) + QPoint(8, 5) * std::abs(index % 40 - 20));
        });
        QTest::mouseRelease(viewport, Qt::MiddleButton);
        return time;
    };
    report("Pan 500 areas, all in view", pan(), "Half a frame", frame / 2);
    map.zoomBy(3);
    report("Pan them, close up", pan(), "Half a frame", frame / 2);
    map.fit();
    report("Move an army, find 40 supply lines and repaint", slowest([&](int index) {
               must(document.perform(inRealms("", [index](const RealmDraft& draft) {
                   arrive(draft, draft.theatre.armies.front().id,
                          draft.view().atlas().areas.at(areas - 1 - index).id);
               })));
               map.display(document.campaign(), std::nullopt);
           }),
           "A frame", frame);
}

} // namespace hmr

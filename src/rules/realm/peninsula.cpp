#include "rules/realm/peninsula.h"

#include <cmath>

namespace hmr {

Miles onMap(const Degrees& degrees, std::size_t point) {
    // The map's corner is at 10° west and 44.5° north, and its scale is true at 40° north.
    constexpr Miles degree{52.9, 69};
    return {(degrees.at(2 * point) / 1000.0 + 10) * degree.x,
            (44.5 - degrees.at(2 * point + 1) / 1000.0) * degree.y};
}

int milesByRoad(const Town& from, const Town& to, const Peninsula& peninsula) {
    const Miles one = onMap(from.at);
    const Miles other = onMap(to.at);
    return static_cast<int>(
        std::lround(std::hypot(one.x - other.x, one.y - other.y) * peninsula.roadPercent / 100));
}

int daysToMarch(int miles, const Peninsula& peninsula) {
    return (miles + peninsula.milesADay - 1) / peninsula.milesADay;
}

std::vector<const HistoricEvent*> eventsBetween(Moment from, Moment to, const Peninsula& peninsula) {
    std::vector<const HistoricEvent*> events;
    for (const HistoricEvent& event : peninsula.events) {
        if (event.date.dayNumber() >= from.dayNumber() && event.date.dayNumber() <= to.dayNumber()) {
            events.push_back(&event);
        }
    }
    return events;
}

} // namespace hmr

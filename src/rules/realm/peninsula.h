#pragma once

#include "core/clock.h"
#include "core/ids.h"

#include <optional>
#include <string>
#include <vector>

namespace hmr {

/// Longitudes and latitudes in turn, in thousandths of a degree.
using Degrees = std::vector<int>;

/// A place on the map, in miles east and south of its corner.
struct Miles {
    double x = 0;
    double y = 0;
};

/// A country, a river, a range or a sea.
struct Landform {
    std::string name;
    std::vector<Degrees> lines;
    /// Where its name is written, if it has a place of its own.
    Degrees label;
    bool major = false;
};

struct Town {
    /// The kinds are in the order in which their names are given room on the map.
    enum class Kind { Capital, City, Fortress, Port, Town, Battlefield };

    TownId id;
    std::string name;
    std::string country;
    Kind kind = Kind::Town;
    Degrees at;
};

/// Something that happened in the real war.
struct HistoricEvent {
    Moment date;
    std::string text;
    std::optional<TownId> town;
};

struct Peninsula {
    std::string credits;
    int milesADay = 1;
    /// How long a road is, as a percentage of the straight line.
    int roadPercent = 100;
    std::vector<Landform> countries;
    std::vector<Landform> rivers;
    std::vector<Landform> mountains;
    std::vector<Landform> seas;
    std::vector<Town> towns;
    std::vector<HistoricEvent> events;
};

inline constexpr Miles peninsulaSize{740, 621};

/// Returns where the point at this index of the list lies on the map.
Miles onMap(const Degrees& degrees, std::size_t point = 0);
int milesByRoad(const Town& from, const Town& to, const Peninsula& peninsula);
int daysToMarch(int miles, const Peninsula& peninsula);

/// Returns the events from the day of `from` to that of `to`.
std::vector<const HistoricEvent*> eventsBetween(Moment from, Moment to, const Peninsula& peninsula);

} // namespace hmr

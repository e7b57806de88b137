#pragma once

#include "core/ids.h"

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

using AreaId = Id<struct AreaTag>;
using ProvinceId = Id<struct ProvinceTag>;

enum class Terrain { Clear, Forest, Marsh, Hills, Highlands, Mountains };
/// A `Sea` port includes the first port up a river.
enum class Port { None, Sea, River };

inline constexpr std::array allTerrains{Terrain::Clear, Terrain::Forest,    Terrain::Marsh,
                                        Terrain::Hills, Terrain::Highlands, Terrain::Mountains};
inline constexpr std::array allPorts{Port::None, Port::Sea, Port::River};
inline constexpr int mostOnMap = 20'000;

/// A movement area. A city in the area shares its name.
struct Area {
    AreaId id;
    std::string name;
    std::optional<ProvinceId> province;
    /// The position, east and south. Neighbours are usually about 100 apart.
    int x = 0;
    int y = 0;
    Terrain terrain = Terrain::Clear;
    bool coast = false;
    bool city = false;
    /// True if the area's city is its province's capital.
    bool starred = false;
    Port port = Port::None;
    bool fortress = false;
    /// The GM's ruling on whether the area is desert, in place of the rule.
    std::optional<bool> desert;
    bool operator==(const Area&) const = default;
};

/// A connection between two adjoining areas.
struct Way {
    AreaId from;
    AreaId to;
    /// True if a river runs from one area into the other.
    bool river = false;

    bool joins(AreaId a, AreaId b) const { return (from == a && to == b) || (from == b && to == a); }

    bool operator==(const Way&) const = default;
};

struct Atlas {
    std::vector<Area> areas;
    std::vector<Way> ways;
    std::optional<PictureId> picture;
    /// The picture's width on the map. Its top left corner is at 0, 0.
    int pictureWidth = 1000;
    /// If true, the areas lie on the map of the Peninsula, and their positions are in miles.
    bool peninsula = false;
    bool operator==(const Atlas&) const = default;
};

std::string_view nameOf(Terrain terrain);
std::string_view nameOf(Port port);
std::string titleOf(const Area& area);

/// Returns the way between two areas, or null if they do not adjoin.
const Way* wayBetween(const Atlas& atlas, AreaId a, AreaId b);
std::vector<const Area*> neighboursOf(const Atlas& atlas, AreaId id);
bool hasRiver(const Atlas& atlas, AreaId id);
bool isDesert(const Atlas& atlas, const Area& area);
/// Joins two areas by land or by river. A link of the other kind changes to this kind. A river link that is
/// toggled again becomes a land link, and a land link is removed.
void toggleWay(Atlas& atlas, AreaId a, AreaId b, bool river);

/// The atlas as a graph for searching, with each area identified by its index.
struct Network {
    struct Step {
        int to = 0;
        bool river = false;
    };

    explicit Network(const Atlas& atlas);

    std::map<AreaId, int> places;
    std::vector<std::vector<Step>> steps;
};

} // namespace hmr

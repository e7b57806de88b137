#include "rules/realm/atlas.h"

#include "core/lookup.h"
#include "core/text.h"

#include <algorithm>

namespace hmr {

std::string_view nameOf(Terrain terrain) {
    return std::array{"Clear", "Forest", "Marsh", "Hills", "Highlands", "Mountains"}.at(
        static_cast<std::size_t>(terrain));
}

std::string_view nameOf(Port port) {
    return std::array{"None", "Deep water", "River"}.at(static_cast<std::size_t>(port));
}

std::string titleOf(const Area& area) {
    return textOr(area.name, "An unnamed area");
}

const Way* wayBetween(const Atlas& atlas, AreaId a, AreaId b) {
    const auto found = std::ranges::find_if(atlas.ways, [&](const Way& way) { return way.joins(a, b); });
    return found == atlas.ways.end() ? nullptr : &*found;
}

std::vector<const Area*> neighboursOf(const Atlas& atlas, AreaId id) {
    std::vector<const Area*> found;
    for (const Way& way : atlas.ways) {
        if (way.from == id || way.to == id) {
            found.push_back(&byId(atlas.areas, way.from == id ? way.to : way.from));
        }
    }
    return found;
}

bool hasRiver(const Atlas& atlas, AreaId id) {
    return std::ranges::any_of(atlas.ways,
                               [&](const Way& way) { return way.river && (way.from == id || way.to == id); });
}

bool isDesert(const Atlas& atlas, const Area& area) {
    return area.desert
               ? *area.desert
               : area.terrain == Terrain::Clear && !area.city && !hasRiver(atlas, area.id) &&
                     std::ranges::count(neighboursOf(atlas, area.id), Terrain::Forest, &Area::terrain) == 0;
}

void toggleWay(Atlas& atlas, AreaId a, AreaId b, bool river) {
    const auto way = std::ranges::find_if(atlas.ways, [&](const Way& each) { return each.joins(a, b); });
    if (a == b) {
        throw Refusal("A link joins two areas.");
    }
    if (way == atlas.ways.end()) {
        atlas.ways.push_back({byId(atlas.areas, a).id, byId(atlas.areas, b).id, river});
    } else if (river || way->river) {
        way->river = !way->river;
    } else {
        atlas.ways.erase(way);
    }
}

Network::Network(const Atlas& atlas) : steps(atlas.areas.size()) {
    for (const Area& area : atlas.areas) {
        places.emplace(area.id, countOf(places));
    }
    for (const Way& way : atlas.ways) {
        const int from = places.at(way.from);
        const int to = places.at(way.to);
        steps[from].push_back({to, way.river});
        steps[to].push_back({from, way.river});
    }
}

} // namespace hmr

#include "rules/realm/supply.h"

#include "rules/realm/ships.h"

#include <map>

namespace hmr {

Supply::Supply(const RealmView& view, const Network& network, RealmId realm)
    : atlas_(view.atlas()), network_(network) {
    std::vector<bool> friendly;
    std::vector<bool> blocked;
    for (const Area& area : atlas_.areas) {
        const auto holder = view.holderOf(area);
        friendly.push_back(view.friends(realm, holder));
        blocked.push_back(area.port != Port::None && view.foes(realm, holder) && view.isFortress(area));
        if (area.city && friendly.back() && view.friends(realm, view.ownerOf(area))) {
            sources_.push_back(countOf(friendly) - 1);
        }
    }
    for (const Ship& ship : view.theatre.ships) {
        if (ship.area && view.foes(realm, ship.realm) && afloat(ship, view.rules.figures)) {
            blocked[network.places.at(*ship.area)] = true;
        }
    }
    // A besieged city feeds its garrison, and nobody beyond its walls.
    for (const Siege& siege : view.theatre.sieges) {
        const int place = network.places.at(siege.id);
        friendly[place] = friendly[place] && !view.foes(realm, siege.besieger);
    }
    // Nor does anything pass by land where an enemy's army stands.
    for (const FieldArmy& army : view.theatre.armies) {
        if (view.foes(realm, army.realm) && !view.corpsOf(army.id).empty()) {
            friendly[network.places.at(army.area)] = false;
        }
    }
    search(friendly, blocked);
}

void Supply::search(const std::vector<bool>& friendly, const std::vector<bool>& blocked) {
    previous_.resize(2 * friendly.size());
    length_.resize(previous_.size());
    std::vector<int> queue;
    const auto reach = [&](int node, int from) {
        if (!previous_[node]) {
            previous_[node] = from;
            length_[node] = length_[from] + 1;
            queue.push_back(node);
        }
    };
    for (const int source : sources_) {
        reach(2 * source, 2 * source);
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int node = queue[next];
        const int place = node / 2;
        for (const Network::Step& step : network_.steps[place]) {
            if (friendly[place]) {
                reach(2 * step.to, node);
            }
            if (step.river && !blocked[place] && !blocked[step.to] && (friendly[place] || node % 2 == 1)) {
                reach(2 * step.to + 1, node);
            }
        }
    }
}

std::vector<Supply::Stage> Supply::lineFrom(AreaId area) const {
    int node = 2 * network_.places.at(area);
    node += previous_[node + 1] && (!previous_[node] || length_[node + 1] < length_[node]) ? 1 : 0;
    std::vector<Stage> line;
    while (previous_[node]) {
        line.push_back({atlas_.areas[node / 2].id, node % 2 == 1});
        if (previous_[node] == node) {
            break;
        }
        node = *previous_[node];
    }
    return line;
}

std::optional<int> Supply::distanceFrom(AreaId area) const {
    std::vector<std::optional<int>> distances(atlas_.areas.size());
    std::vector<int> queue = sources_;
    for (const int source : sources_) {
        distances[source] = 0;
    }
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const int place = queue[next];
        for (const Network::Step& step : network_.steps[place]) {
            if (!distances[step.to]) {
                distances[step.to] = *distances[place] + 1;
                queue.push_back(step.to);
            }
        }
    }
    return distances[network_.places.at(area)];
}

std::vector<std::vector<Supply::Stage>> supplyLines(const RealmView& view) {
    const Network network(view.atlas());
    std::map<RealmId, Supply> supplies;
    std::vector<std::vector<Supply::Stage>> lines;
    for (const FieldArmy& army : view.theatre.armies) {
        lines.push_back(
            supplies.try_emplace(army.realm, view, network, army.realm).first->second.lineFrom(army.area));
    }
    return lines;
}

} // namespace hmr

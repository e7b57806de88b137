#include "rules/realm/nobility.h"

#include "core/text.h"
#include "rules/realm/provinces.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace hmr {

namespace {

/// Returns the sovereign's title and name, such as "Queen Maria".
std::string sovereignOf(const RealmView& view, const Realm& realm) {
    const Dignity& dignity = dignityOf(view, realm);
    const std::string& title = !realm.style.empty() ? realm.style
                               : realm.female       ? dignity.lady
                                                    : dignity.lord;
    return realm.sovereign.empty() ? "The " + title : title + " " + realm.sovereign;
}

bool fits(const Dignity& dignity, int provinces) {
    return std::max(1, provinces) >= dignity.leastProvinces && provinces <= dignity.mostProvinces;
}

/// Returns the size of the largest group of these provinces that adjoin each other.
int largestBlock(const RealmView& view, std::vector<const Province*> left) {
    std::size_t largest = 0;
    while (!left.empty()) {
        std::vector block{left.back()};
        left.pop_back();
        for (std::size_t next = 0; next < block.size(); ++next) {
            std::set<std::optional<ProvinceId>> touched;
            for (const Area* area : view.areasOf(block[next]->id)) {
                std::ranges::transform(neighboursOf(view.atlas(), area->id),
                                       std::inserter(touched, touched.end()), &Area::province);
            }
            const auto touches = [&](const Province* other) { return touched.contains(other->id); };
            std::ranges::copy_if(left, std::back_inserter(block), touches);
            std::erase_if(left, touches);
        }
        largest = std::max(largest, block.size());
    }
    return static_cast<int>(largest);
}

} // namespace

Realm newRealm(const RealmView& view, RealmId id, std::string name) {
    int colour = 0;
    while (colour < realmColours - 1 && std::ranges::count(view.theatre.realms, colour, &Realm::colour) > 0) {
        ++colour;
    }
    return {id, std::move(name), colour};
}

const Dignity& dignityOf(const RealmView& view, const Realm& realm) {
    if (realm.dignity) {
        return byId(view.rules.dignities, *realm.dignity);
    }
    const int provinces = countOf(view.provincesOf(realm.id));
    const auto fitting = rowsWhere(
        view.rules.dignities, [&](const Dignity& each) { return !each.retired && fits(each, provinces); });
    return fitting.empty() ? view.rules.dignities.front() : *fitting.back();
}

Objections faultsOf(const RealmView& view, const Realm& realm) {
    const auto provinces = view.provincesOf(realm.id);
    Objections faults;
    addIf(faults, provinces.empty(), "It has no province.");
    addIf(faults, !provinces.empty() && 2 * largestBlock(view, provinces) <= countOf(provinces),
          "Most of its provinces should adjoin.");
    addIf(faults, !fits(dignityOf(view, realm), countOf(provinces)),
          fmt::format("A realm of {} is no {}.", counted(countOf(provinces), "province", "provinces"),
                      dignityOf(view, realm).name));
    addIf(faults, !provinces.empty() && !realm.capital, "It has no capital.");
    addIf(faults, realm.consort && !realm.female, "Only a female ruler fields a consort.");
    for (const Province* province : provinces) {
        const auto paid = std::ranges::count_if(province->endowments,
                                                [](const Endowment& each) { return each.bane.has_value(); });
        const auto taken = std::ranges::count_if(province->endowments,
                                                 [](const Endowment& each) { return each.boon.has_value(); });
        addIf(faults, taken > paid + (isCapital(view, *province) ? 1 : 0),
              titleOf(*province) + " has an advantage that no disadvantage pays for.");
    }
    return faults;
}

std::vector<const Area*> seatsOf(const RealmView& view, const Province& province) {
    std::vector<const Area*> cities = view.citiesOf(province.id);
    std::ranges::stable_partition(cities, [&](const Area* city) {
        return province.realm && view.realm(*province.realm).capital == city->id;
    });
    cities.resize(std::max(0, countOf(cities) - timesIn(&province, Bane::NoIssue)));
    return cities;
}

std::vector<const Area*> seatsOf(const RealmView& view, RealmId id) {
    std::vector<const Area*> seats;
    for (const Province* province : view.provincesOf(id)) {
        std::ranges::copy(seatsOf(view, *province), std::back_inserter(seats));
    }
    std::ranges::stable_sort(seats, std::greater(), [&](const Area* city) {
        return std::pair(familyOf(view, city->id).precedence, view.realm(id).capital == city->id);
    });
    return seats;
}

Family familyOf(const RealmView& view, AreaId city) {
    const Family* known = findById(view.theatre.families, city);
    return known != nullptr ? *known : Family{city};
}

std::vector<Commander> commandersOf(const RealmView& view, RealmId id) {
    const Realm& realm = view.realm(id);
    const Dignity& dignity = dignityOf(view, realm);
    std::vector<Commander> all{
        realm.consort ? Commander{{}, "The " + dignity.consort, "Army, with no monarch’s bonus", true}
                      : Commander{{}, sovereignOf(view, realm), "Army, as a monarch", true}};
    const auto seats = seatsOf(view, id);
    for (std::size_t index = 0; index < seats.size(); ++index) {
        const std::string officer = familyOf(view, seats[index]->id).officer;
        const bool senior = 2 * index < seats.size();
        all.push_back({{.city = seats[index]->id},
                       fmt::format("{} {}of {}", index < dignity.peers.size() ? dignity.peers[index] : "Duke",
                                   officer.empty() ? "" : officer + " ", titleOf(*seats[index])),
                       senior ? "Wing or army" : "Brigade",
                       senior});
    }
    for (const Province* province : view.provincesOf(id)) {
        all.push_back(
            {{.province = province->id},
             "Major General " + (province->general.empty() ? "of " + titleOf(*province) : province->general),
             "Brigade"});
    }
    return all;
}

std::optional<Commander> commanderOf(const RealmView& view, const FieldArmy& army) {
    for (const Commander& commander : commandersOf(view, army.realm)) {
        if (commander.leader == army.leader) {
            return commander;
        }
    }
    return std::nullopt;
}

std::optional<Leader> spareSenior(const RealmView& view, RealmId id) {
    for (const Commander& commander : commandersOf(view, id)) {
        if (commander.senior && std::ranges::none_of(view.theatre.armies, [&](const FieldArmy& army) {
                return army.realm == id && army.leader == commander.leader;
            })) {
            return commander.leader;
        }
    }
    return std::nullopt;
}

void advance(const RealmDraft& draft, AreaId city) {
    std::vector<Family>& families = draft.theatre.families;
    draft.family(city).precedence = mostInLongTally;
    std::ranges::stable_sort(families, {}, &Family::precedence);
    int place = 0;
    for (Family& family : families) {
        family.precedence = family.precedence == 0 ? 0 : ++place;
    }
}

} // namespace hmr

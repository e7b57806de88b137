
#include "storage/checker.h"

#include <algorithm>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace hmr::storage {

namespace {

void checkMap(Checker& check, const Theatre& t, const RealmRules& rules) {
    const std::vector<Area>& areas = t.atlas->areas;
    std::set<AreaId> known;
    check.eachOnce(areas, "theatre.atlas.areas", [&](const Area& area, const std::string& place) {
        known.insert(area.id);
        check.among(t.provinces, area.province, place + ".province");
    });
    check.each(
        t.atlas->ways, "theatre.atlas.ways",
        [](const Way& way) { return std::pair(std::min(way.from, way.to), std::max(way.from, way.to)); },
        [&](const Way& way, const std::string& place) {
            check.require(way.from != way.to && known.contains(way.from) && known.contains(way.to), place,
                          "expected the ids of two areas");
        });
    check.eachOnce(t.provinces, "theatre.provinces", [&](const Province& province, const std::string& place) {
        check.among(t.realms, province.realm, place + ".realm");
        check.require(province.endowments.size() <= mostRows, place + ".endowments", "too many are listed");
        for (const Endowment& each : province.endowments) {
            check.known(rules.boons, each.boon, place + ".endowments");
        }
    });
    for (const auto& [area, realm] : t.crossed) {
        check.require(known.contains(area), "theatre.crossed", "no area has this id");
        check.among(t.realms, realm, "theatre.crossed");
    }
    check.eachOnce(t.plans, "theatre.plans", [&](const FieldPlan& plan, const std::string& place) {
        check.among(areas, plan.id, place);
    });
}

void checkForces(Checker& check, const Theatre& t) {
    const std::vector<Area>& areas = t.atlas->areas;
    check.eachOnce(t.corps, "theatre.corps", [&](const Corps& corps, const std::string& place) {
        check.among(t.realms, corps.realm, place + ".realm");
        check.among(t.realms, corps.foreign, place + ".foreign");
        check.among(t.provinces, corps.home, place + ".home");
        check.among(t.provinces, corps.policing, place + ".policing");
        check.among(t.armies, corps.army, place + ".army");
        check.among(t.ships, corps.ship, place + ".ship");
    });
    check.eachOnce(t.ships, "theatre.ships", [&](const Ship& ship, const std::string& place) {
        check.among(t.realms, ship.realm, place + ".realm");
        check.among(t.provinces, ship.home, place + ".home");
        check.among(areas, ship.area, place + ".area");
    });
    check.eachOnce(t.armies, "theatre.armies", [&](const FieldArmy& army, const std::string& place) {
        check.among(t.realms, army.realm, place + ".realm");
        check.among(areas, army.area, place + ".area");
        check.among(areas, army.began, place + ".began");
    });
    check.eachOnce(t.sieges, "theatre.sieges", [&](const Siege& siege, const std::string& place) {
        check.among(areas, siege.id, place + ".id");
        check.among(t.realms, siege.besieger, place + ".besieger");
    });
}

} // namespace

/// A leader or a dowry that has gone is no fault: the army or the marriage has none.
void checkTheatre(Checker& check, const RealmView& view) {
    const Theatre& t = view.theatre;
    const std::vector<Area>& areas = t.atlas->areas;
    checkMap(check, t, view.rules);
    check.eachOnce(t.realms, "theatre.realms", [&](const Realm& realm, const std::string& place) {
        check.known(view.rules.dignities, realm.dignity, place + ".dignity");
        check.among(areas, realm.capital, place + ".capital");
        check.among(areas, realm.invadedAt, place + ".invaded_at");
    });
    checkForces(check, t);
    check.eachOnce(t.families, "theatre.families", [&](const Family& family, const std::string& place) {
        check.among(areas, family.id, place + ".id");
    });
    check.eachOnce(t.marriages, "theatre.marriages", [&](const Marriage& match, const std::string& place) {
        check.among(areas, match.id, place + ".id");
        check.among(areas, match.groom, place + ".groom");
        check.among(t.realms, match.from, place + ".from");
        check.among(t.realms, match.to, place + ".to");
    });
    check.each(
        t.pacts, "theatre.pacts",
        [](const Pact& pact) {
            return std::pair(std::min(pact.first, pact.second), std::max(pact.first, pact.second));
        },
        [&](const Pact& pact, const std::string& place) {
            check.among(t.realms, pact.first, place + ".first");
            check.among(t.realms, pact.second, place + ".second");
            check.require(pact.first != pact.second, place, "expected two realms");
        });
}

} // namespace hmr::storage

#include "rules/realm/realm_draft.h"

#include "core/text.h"

#include <array>
#include <utility>

namespace hmr {

namespace {

template <class Rows, class RowId>
bool gone(const Rows& rows, const RowId& id) {
    return findById(rows, id) == nullptr;
}

template <class Rows, class RowId>
void clearIfGone(const Rows& rows, std::optional<RowId>& id) {
    if (id && gone(rows, *id)) {
        id.reset();
    }
}

} // namespace

std::string titleOf(const Realm& realm) {
    return textOr(realm.name, "An unnamed realm");
}

std::string titleOf(const Province& province) {
    return textOr(province.name, "An unnamed province");
}

std::string titleOf(const Corps& corps) {
    return textOr(corps.name, nameOf(corps.branch));
}

std::string titleOf(const Ship& ship) {
    return textOr(ship.name, "An unnamed ship");
}

std::string titleOf(const FieldArmy& army) {
    return textOr(army.name, "An unnamed army");
}

std::string_view nameOf(Branch branch) {
    return std::array{"Battalion", "Skirmishers",   "Medium cavalry", "Heavy cavalry", "Light cavalry",
                      "Battery",   "Naval battery", "Sappers",        "Pioneers"}
        .at(static_cast<std::size_t>(branch));
}

std::vector<const Province*> RealmView::provincesOf(RealmId id) const {
    return rowsWhere(theatre.provinces, [&](const Province& each) { return each.realm == id; });
}

std::vector<const Area*> RealmView::areasOf(ProvinceId id) const {
    return rowsWhere(atlas().areas, [&](const Area& each) { return each.province == id; });
}

std::vector<const Area*> RealmView::citiesOf(ProvinceId id) const {
    return rowsWhere(atlas().areas, [&](const Area& each) { return each.city && each.province == id; });
}

std::vector<const Corps*> RealmView::corpsOf(FieldArmyId id) const {
    return rowsWhere(theatre.corps,
                     [&](const Corps& each) { return each.army == id && strengthOf(each) > 0; });
}

std::vector<const FieldArmy*> RealmView::armiesIn(AreaId id) const {
    return rowsWhere(theatre.armies, [&](const FieldArmy& each) { return each.area == id; });
}

bool RealmView::adjoin(ProvinceId a, ProvinceId b) const {
    return std::ranges::any_of(areasOf(a), [&](const Area* each) {
        return std::ranges::count(neighboursOf(atlas(), each->id), std::optional(b), &Area::province) > 0;
    });
}

std::optional<RealmId> RealmView::ownerOf(const Area& area) const {
    const Province* in = province(area.province);
    return in == nullptr ? std::nullopt : in->realm;
}

std::optional<RealmId> RealmView::holderOf(const Area& area) const {
    const auto last = theatre.crossed.find(area.id);
    return last == theatre.crossed.end() ? ownerOf(area) : last->second;
}

bool RealmView::isFortress(const Area& area) const {
    const auto capital = [&](const Area& city) {
        return std::ranges::count(theatre.realms, std::optional(city.id), &Realm::capital) > 0;
    };
    const Province* in = area.city ? province(area.province) : nullptr;
    if (area.fortress || (area.city && capital(area)) || in == nullptr) {
        return area.fortress || (area.city && capital(area));
    }
    // Each such advantage fortifies the next city that has no fortress.
    const auto spare = std::ranges::count_if(in->endowments, [&](const Endowment& each) {
        return each.boon && byId(rules.boons, *each.boon).fortress;
    });
    if (spare == 0) {
        return false;
    }
    auto open = citiesOf(in->id);
    std::erase_if(open, [&](const Area* city) { return city->fortress || capital(*city); });
    const auto place = std::ranges::find(open, area.id, &Area::id);
    return place != open.end() && place - open.begin() < spare;
}

Footing RealmView::footing(RealmId a, RealmId b) const {
    for (const Pact& pact : theatre.pacts) {
        if ((pact.first == a && pact.second == b) || (pact.first == b && pact.second == a)) {
            return pact.footing;
        }
    }
    return a == b ? Footing::Allied : Footing::Peace;
}

bool RealmView::atWar(RealmId id) const {
    return std::ranges::any_of(theatre.realms, [&](const Realm& other) { return foes(id, other.id); });
}

bool RealmView::facesEnemy(RealmId id, AreaId area) const {
    return std::ranges::any_of(theatre.armies, [&](const FieldArmy& other) {
        return other.area == area && foes(id, other.realm) && !corpsOf(other.id).empty();
    });
}

bool RealmView::besieged(RealmId id, AreaId area) const {
    const Siege* siege = findById(theatre.sieges, area);
    return siege != nullptr && foes(id, siege->besieger);
}

Family& RealmDraft::family(AreaId city) const {
    Family* known = findById(theatre.families, city);
    return known != nullptr ? *known : theatre.families.emplace_back(Family{view().area(city).id});
}

void RealmDraft::say(std::string_view kind, const std::vector<std::string>& about, Event event) const {
    event.kind = {std::string(kind)};
    for (const std::string& name : about) {
        event.subjects.push_back({std::nullopt, name});
    }
    context.note(std::move(event));
}

bool RealmDraft::confirms(const std::string& subject, const std::string& question) const {
    return askGm(context, {std::nullopt, subject}, question, {"No", "Yes"}, 2) == 2;
}

void RealmDraft::tidy() const {
    Theatre& t = theatre;
    t.atlas.edit([&](Atlas& atlas) {
        std::erase_if(atlas.ways, [&](const Way& way) {
            return gone(atlas.areas, way.from) || gone(atlas.areas, way.to);
        });
        for (Area& area : atlas.areas) {
            clearIfGone(t.provinces, area.province);
        }
    });
    const std::vector<Area>& areas = t.atlas->areas;
    std::erase_if(t.armies, [&](const FieldArmy& army) {
        return gone(t.realms, army.realm) || gone(areas, army.area);
    });
    std::erase_if(t.corps, [&](const Corps& corps) { return gone(t.realms, corps.realm); });
    std::erase_if(t.ships, [&](const Ship& ship) { return gone(t.realms, ship.realm); });
    std::erase_if(t.families, [&](const Family& family) { return gone(areas, family.id); });
    std::erase_if(t.marriages, [&](const Marriage& match) {
        return gone(areas, match.id) || gone(areas, match.groom) || gone(t.realms, match.from);
    });
    std::erase_if(
        t.pacts, [&](const Pact& pact) { return gone(t.realms, pact.first) || gone(t.realms, pact.second); });
    std::erase_if(t.sieges, [&](const Siege& siege) {
        return gone(areas, siege.id) || gone(t.realms, siege.besieger);
    });
    std::erase_if(t.meetings, [&](const Meeting& meeting) {
        return gone(areas, meeting.id) || gone(t.realms, meeting.first) || gone(t.realms, meeting.second);
    });
    std::erase_if(t.plans, [&](const FieldPlan& plan) { return gone(areas, plan.id); });
    std::erase_if(t.crossed,
                  [&](const auto& last) { return gone(areas, last.first) || gone(t.realms, last.second); });
    for (Province& each : t.provinces) {
        clearIfGone(t.realms, each.realm);
    }
    for (Realm& each : t.realms) {
        clearIfGone(areas, each.capital);
        clearIfGone(areas, each.invadedAt);
    }
    for (Corps& each : t.corps) {
        clearIfGone(t.provinces, each.home);
        clearIfGone(t.provinces, each.policing);
        clearIfGone(t.realms, each.foreign);
        clearIfGone(t.armies, each.army);
        clearIfGone(t.ships, each.ship);
        each.captured = each.captured && strengthOf(each) == 0;
    }
    for (Ship& each : t.ships) {
        clearIfGone(t.provinces, each.home);
        clearIfGone(areas, each.area);
    }
    for (FieldArmy& each : t.armies) {
        each.began = gone(areas, each.began) ? each.area : each.began;
    }
    for (Marriage& each : t.marriages) {
        clearIfGone(t.realms, each.to);
    }
}

} // namespace hmr

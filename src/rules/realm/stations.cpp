#include "rules/realm/stations.h"

#include "rules/realm/marches.h"
#include "rules/realm/nobility.h"
#include "rules/realm/prices.h"
#include "rules/realm/sieges.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>

namespace hmr {

namespace {

/// Returns the province where the unit is while it is at home, or null if it could be anywhere. A unit that
/// none of its realm's provinces raised is in the capital's.
const Province* baseOf(const RealmView& view, const Corps& corps) {
    const Province* base = view.province(corps.policing ? corps.policing : corps.home);
    if (base != nullptr && base->realm == corps.realm) {
        return base;
    }
    const auto capital = view.realm(corps.realm).capital;
    return capital ? view.province(view.area(*capital).province) : nullptr;
}

bool basedAt(const RealmView& view, const Corps& corps, std::optional<AreaId> area) {
    const Province* base = baseOf(view, corps);
    return area && (base == nullptr || view.area(*area).province == base->id);
}

/// Returns the area of the unit's army or ship. It is none at sea and at home.
std::optional<AreaId> areaOf(const RealmView& view, const Corps& corps) {
    return corps.army   ? view.army(*corps.army).area
           : corps.ship ? byId(view.theatre.ships, *corps.ship).area
                        : std::nullopt;
}

std::string placeText(const RealmView& view, std::optional<AreaId> area) {
    return area ? "in " + titleOf(view.area(*area)) : "at sea";
}

/// Returns the objections to the unit joining an army or a ship that is in this area, or at sea.
Objections objectionsToJoining(const RealmView& view, const Corps& corps, std::optional<AreaId> area) {
    const bool away = corps.army || corps.ship;
    if (away ? areaOf(view, corps) != area : !basedAt(view, corps, area)) {
        const Province* base = baseOf(view, corps);
        return {fmt::format("{} is {}, and cannot join anyone {}.", titleOf(corps),
                            away              ? placeText(view, areaOf(view, corps))
                            : base == nullptr ? "at home"
                                              : "at home in " + titleOf(*base),
                            placeText(view, area))};
    }
    if (!away && view.besieged(corps.realm, *area)) {
        return {titleOf(view.area(*area)) + " is besieged."};
    }
    return {};
}

Objections objectionsToGoingHome(const RealmView& view, const Corps& corps) {
    if (strengthOf(corps) == 0 || (!corps.army && !corps.ship)) {
        return {};
    }
    if (!basedAt(view, corps, areaOf(view, corps))) {
        return {
            fmt::format("{} is {}, away from home.", titleOf(corps), placeText(view, areaOf(view, corps)))};
    }
    const FieldArmy* army = corps.army ? &view.army(*corps.army) : nullptr;
    if (army != nullptr && (army->marches > 0 || view.facesEnemy(army->realm, army->area))) {
        return {titleOf(*army) + (army->marches > 0 ? " has marched this week." : " faces the enemy.")};
    }
    return {};
}

/// Troops bring this week's marches and die with them, so that changing armies gains them no move. An army
/// with no troops also takes on their want of supply.
void inheritWeek(const RealmView& view, FieldArmy& army, const FieldArmy& from) {
    army.marches = std::max(army.marches, from.marches);
    if (from.die) {
        army.die = std::min(*from.die, army.die.value_or(*from.die));
    }
    if (view.corpsOf(army.id).empty()) {
        army.began = from.began;
        army.cutOff = from.cutOff;
        army.hungry = from.hungry;
    }
}

void station(const RealmDraft& draft, Corps& corps, std::optional<FieldArmyId> army,
             std::optional<ShipId> ship) {
    corps.army = army;
    corps.ship = ship;
    corps.digging = corps.caught = false;
    raiseAbandonedSieges(draft);
}

} // namespace

std::vector<const Corps*> unitsAtHome(const RealmView& view, RealmId realm, AreaId area) {
    return rowsWhere(view.theatre.corps, [&](const Corps& corps) {
        return corps.realm == realm && !corps.army && !corps.ship && !corps.reserve && !isFixed(corps) &&
               !corps.policing && strengthOf(corps) > 0 && basedAt(view, corps, area);
    });
}

FieldArmy& formArmy(const RealmDraft& draft, FieldArmyId id, RealmId realm, AreaId area) {
    const RealmView view = draft.view();
    const std::string usual = "Army of " + titleOf(view.area(area));
    std::string name = usual;
    for (int number = 2; std::ranges::count(draft.theatre.armies, name, &FieldArmy::name) > 0; ++number) {
        name = fmt::format("{} {}", usual, number);
    }
    return draft.theatre.armies.emplace_back(
        FieldArmy{id, realm, name, area, spareSenior(view, realm), area});
}

void gather(const RealmDraft& draft, FieldArmyId id) {
    const FieldArmy& army = draft.army(id);
    const auto units = unitsAtHome(draft.view(), army.realm, army.area);
    if (!units.empty()) {
        confirmOverride(draft.context, objectionsToJoining(draft.view(), *units.front(), army.area));
    }
    for (const Corps* corps : units) {
        draft.corps(corps->id).army = id;
    }
    draft.say("realm.gathers", {titleOf(army)},
              {.numbers = {{"units", countOf(units)}}, .origin = Origin::Ours});
}

void takeTheField(const RealmDraft& draft, RealmId realm, AreaId area) {
    const RealmView view = draft.view();
    if (!view.friends(realm, view.holderOf(view.area(area)))) {
        confirmOverride(draft.context, {fmt::format("{} is not the ground of {}, or of an ally.",
                                                    titleOf(view.area(area)), titleOf(view.realm(realm)))});
    }
    gather(draft, formArmy(draft, FieldArmyId::random(), realm, area).id);
}

void transfer(const RealmDraft& draft, CorpsId id, std::optional<FieldArmyId> to) {
    const RealmView view = draft.view();
    Corps& corps = draft.corps(id);
    if (corps.army == to && !corps.ship) {
        return;
    }
    confirmOverride(draft.context, to ? objectionsToJoining(view, corps, view.army(*to).area)
                                      : objectionsToGoingHome(view, corps));
    if (to && corps.army) {
        inheritWeek(view, draft.army(*to), view.army(*corps.army));
    }
    draft.say("realm.joins", {titleOf(corps), to ? titleOf(view.army(*to)) : "the units at home"},
              {.origin = Origin::Ours});
    station(draft, corps, to, std::nullopt);
}

void embark(const RealmDraft& draft, CorpsId id, ShipId ship) {
    Corps& corps = draft.corps(id);
    const Ship& aboard = byId(draft.theatre.ships, ship);
    confirmOverride(draft.context, objectionsToJoining(draft.view(), corps, aboard.area));
    draft.say("realm.joins", {titleOf(corps), titleOf(aboard)}, {.origin = Origin::Ours});
    muster(draft, corps.realm, [&] { station(draft, corps, std::nullopt, ship); });
}

void police(const RealmDraft& draft, CorpsId id, std::optional<ProvinceId> province) {
    const RealmView view = draft.view();
    Corps& corps = draft.corps(id);
    const Province* before = baseOf(view, corps);
    muster(draft, corps.realm, [&] { corps.policing = province; });
    if (!corps.army && !corps.ship && view.atWar(corps.realm) && before != nullptr &&
        before != baseOf(view, corps)) {
        confirmOverride(draft.context,
                        {fmt::format("{} is in {}, and in a war must march to another province.",
                                     titleOf(corps), titleOf(*before))});
    }
}

void joinArmies(const RealmDraft& draft, FieldArmyId id, FieldArmyId other) {
    FieldArmy& army = draft.army(id);
    const FieldArmy& joining = draft.army(other);
    if (id == other || army.realm != joining.realm || army.area != joining.area) {
        throw Refusal("Only two armies of one realm, in one area, can join.");
    }
    inheritWeek(draft.view(), army, joining);
    for (Corps& corps : draft.theatre.corps) {
        corps.army = corps.army == other ? id : corps.army;
    }
    draft.say("realm.joins", {titleOf(joining), titleOf(army)}, {.origin = Origin::Ours});
    eraseById(draft.theatre.armies, other);
}

bool dismiss(const RealmDraft& draft, const std::function<bool(const Corps&)>& leaving) {
    std::vector<Corps>& units = draft.theatre.corps;
    std::vector<std::optional<FieldArmyId>> left;
    std::ranges::transform(rowsWhere(units, leaving), std::back_inserter(left), &Corps::army);
    std::erase_if(units, leaving);
    std::erase_if(draft.theatre.armies, [&](const FieldArmy& army) {
        return contains(left, std::optional(army.id)) &&
               std::ranges::count(units, army.id, &Corps::army) == 0;
    });
    raiseAbandonedSieges(draft);
    return !left.empty();
}

void standDown(const RealmDraft& draft, FieldArmyId id) {
    for (const Corps* corps : draft.view().corpsOf(id)) {
        if (const Objections objections = objectionsToGoingHome(draft.view(), *corps); !objections.empty()) {
            confirmOverride(draft.context, objections);
            break;
        }
    }
    draft.say("realm.stands_down", {titleOf(draft.army(id))}, {.origin = Origin::Ours});
    for (Corps& corps : draft.theatre.corps) {
        if (corps.army == id) {
            station(draft, corps, std::nullopt, std::nullopt);
        }
    }
    eraseById(draft.theatre.armies, id);
}

} // namespace hmr

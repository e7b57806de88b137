#include "rules/realm/sieges.h"

#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace hmr {

namespace {

bool anyLeft(const RealmView& view, const Siege& siege, bool besiegers) {
    return std::ranges::any_of(corpsAt(view, siege, besiegers),
                               [](const Corps* corps) { return strengthOf(*corps) > 0; });
}

} // namespace

std::string_view nameOf(Earthwork work) {
    return std::array{"Trench", "Field works", "Redoubt"}.at(static_cast<std::size_t>(work));
}

std::string_view nameOf(SiegeFight fight) {
    return std::array{"A sortie", "A storm", "A bombardment"}.at(static_cast<std::size_t>(fight));
}

std::vector<const Corps*> corpsAt(const RealmView& view, const Siege& siege, bool besiegers) {
    return rowsWhere(view.theatre.corps, [&](const Corps& corps) {
        return corps.army && view.army(*corps.army).area == siege.id &&
               (besiegers ? view.friends(siege.besieger, corps.realm)
                          : view.foes(siege.besieger, corps.realm));
    });
}

Explained diggingOf(const std::vector<const Corps*>& side, const RealmFigures& figures) {
    int working = 0;
    bool sapper = false;
    for (const Corps* corps : side) {
        working += corps->digging && isFoot(*corps) ? strengthOf(*corps) : 0;
        sapper = sapper || (corps->branch == Branch::Sappers && strengthOf(*corps) > 0);
    }
    Explained points;
    addStated(points, "infantry at work", working * figures.digging.at(0));
    addStated(points, "a sapper", sapper ? working * (figures.digging.at(1) - figures.digging.at(0)) : 0);
    return points;
}

double inchesOf(const Siege& siege, Earthwork work, const RealmFigures& figures) {
    return siege.works.contains(work) ? static_cast<double>(siege.works.at(work)) /
                                            figures.pointsPerInch.at(static_cast<std::size_t>(work))
                                      : 0;
}

int breachesOf(const Siege& siege, const RealmFigures& figures) {
    return siege.wallHits / figures.hitsToBreach.at(1);
}

int embrasuresOf(const Siege& siege, const RealmFigures& figures) {
    return 10 * siege.wall / figures.embrasures.at(0);
}

Explained fortressDice(const RealmView& view, const Siege& siege) {
    const auto batteries = std::ranges::count_if(corpsAt(view, siege, false), [](const Corps* corps) {
        return corps->branch == Branch::Battery && corps->reserve && strengthOf(*corps) > 0;
    });
    const RealmFigures& figures = view.rules.figures;
    const int open = embrasuresOf(siege, figures) - breachesOf(siege, figures) * figures.embrasures.at(1);
    return heldTo(because("fortress batteries’ dice", static_cast<int>(batteries) * figures.embrasures.at(2),
                          Origin::DukeElectorKing),
                  0, std::max(0, open), "too few embrasures", Origin::DukeElectorKing);
}

void laySiege(const RealmDraft& draft, FieldArmyId id) {
    const RealmView view = draft.view();
    const FieldArmy& army = view.army(id);
    const Area& area = view.area(army.area);
    if (findById(draft.theatre.sieges, area.id) != nullptr) {
        throw Refusal(titleOf(area) + " is besieged already.");
    }
    Objections objections;
    addIf(objections, !view.isFortress(area), titleOf(area) + " has no fortress.");
    addIf(objections, !view.foes(army.realm, view.holderOf(area)), "No enemy holds it.");
    addIf(objections, view.corpsOf(id).empty(), "It has no troops.");
    confirmOverride(draft.context, objections);
    draft.theatre.sieges.push_back({area.id, army.realm});
    draft.say("realm.siege", {titleOf(army), titleOf(area)});
}

void passSiegeDay(const RealmDraft& draft, AreaId area) {
    constexpr int most = mostInLongTally;
    const RealmView view = draft.view();
    const RealmFigures& figures = draft.rules.figures;
    Siege& siege = byId(draft.theatre.sieges, area);
    if (siege.daysThisWeek >= figures.siegeDays) {
        confirmOverride(draft.context, {fmt::format("A week has {} siege days.", figures.siegeDays)});
    }
    siege.foughtToday = false;
    siege.days = std::min(most, siege.days + 1);
    siege.daysThisWeek = std::min(mostInTally, siege.daysThisWeek + 1);
    const Explained dug = diggingOf(corpsAt(view, siege, true), figures);
    siege.works[siege.building] = std::min(most, siege.works[siege.building] + dug.total());
    draft.say("realm.siege_day", {titleOf(view.area(area))},
              {.numbers = {{"day", siege.days}, {"points", dug.total()}},
               .words = {{"work", lowered(nameOf(siege.building))}},
               .origin = Origin::DukeElectorKing});
    int mending = siege.mending + diggingOf(corpsAt(view, siege, false), figures).total();
    for (; mending >= figures.mending && breachesOf(siege, figures) > 0; mending -= figures.mending) {
        siege.wallHits -= figures.hitsToBreach.at(1);
        draft.say("realm.mended", {titleOf(view.area(area))}, {.origin = Origin::Ours});
    }
    siege.mending = breachesOf(siege, figures) > 0 ? mending : 0;
    for (const bool besiegers : {true, false}) {
        for (const Corps* corps : corpsAt(view, siege, besiegers)) {
            draft.corps(corps->id).caught = false;
        }
    }
}

void passSiegeWeek(const RealmDraft& draft, AreaId area) {
    while (byId(draft.theatre.sieges, area).daysThisWeek < draft.rules.figures.siegeDays) {
        passSiegeDay(draft, area);
    }
}

void fightAtSiege(const RealmDraft& draft, AreaId area, SiegeFight fight) {
    const RealmView view = draft.view();
    Siege& siege = byId(draft.theatre.sieges, area);
    Objections objections;
    addIf(objections, !anyLeft(view, siege, true), "The besiegers have no troops left.");
    addIf(objections, fight == SiegeFight::Sortie && !anyLeft(view, siege, false),
          "The garrison has no troops left.");
    addIf(objections, siege.foughtToday, "Today’s fighting has lasted until night.");
    addIf(objections, siege.daysThisWeek >= draft.rules.figures.siegeDays,
          "This week’s siege days are gone, and both sides rest.");
    confirmOverride(draft.context, objections);
    siege.foughtToday = true;
    const std::string place = titleOf(view.area(area));
    const int turns =
        throwFor(draft.context,
                 realmThrow(view.area(area), fmt::format("the turns that {} lasts", lowered(nameOf(fight))),
                            draft.rules.figures.fightDice));
    draft.say("realm.siege_fight", {place},
              {.numbers = {{"turns", turns}},
               .words = {{"fight", std::string(nameOf(fight))}},
               .origin = Origin::DukeElectorKing});
    for (const Corps* corps : corpsAt(view, siege, fight == SiegeFight::Sortie)) {
        if (corps->digging && fight != SiegeFight::Bombardment) {
            draft.corps(corps->id).caught = true;
            draft.say("realm.caught", {titleOf(*corps)});
        }
    }
}

void endSiege(const RealmDraft& draft, AreaId area, bool fallen) {
    const RealmView view = draft.view();
    const Siege siege = byId(draft.theatre.sieges, area);
    if (fallen && !anyLeft(view, siege, true)) {
        confirmOverride(draft.context, {"The besiegers have no troops left."});
    }
    for (const bool besiegers : {true, false}) {
        for (const Corps* each : corpsAt(view, siege, besiegers)) {
            Corps& corps = draft.corps(each->id);
            corps.digging = corps.caught = false;
            corps.captured = corps.captured || (fallen && !besiegers && strengthOf(corps) > 0);
            corps.lost = fallen && !besiegers ? corps.strength : corps.lost;
        }
    }
    eraseById(draft.theatre.sieges, area);
    draft.theatre.fought.push_back(area);
    if (!fallen) {
        return draft.say("realm.raised", {titleOf(view.area(area))}, {.origin = Origin::Gm});
    }
    draft.theatre.crossed[area] = siege.besieger;
    std::erase_if(draft.theatre.armies, [&](const FieldArmy& army) {
        return army.area == area && view.foes(siege.besieger, army.realm);
    });
    draft.tidy();
    draft.say("realm.fallen", {titleOf(view.area(area)), titleOf(view.realm(siege.besieger))},
              {.origin = Origin::Gm});
}

void raiseAbandonedSieges(const RealmDraft& draft) {
    for (const Siege& siege : std::vector(draft.theatre.sieges)) {
        if (!anyLeft(draft.view(), siege, true)) {
            endSiege(draft, siege.id, false);
        }
    }
}

} // namespace hmr

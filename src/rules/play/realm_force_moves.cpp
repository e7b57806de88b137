#include "core/text.h"
#include "rules/play/realm_moves.h"
#include "rules/realm/prices.h"
#include "rules/realm/ships.h"
#include "rules/realm/sieges.h"
#include "rules/realm/stations.h"
#include "rules/war/officers.h"

#include <fmt/format.h>

#include <optional>

namespace hmr {

namespace {

/// Adds a move that sets a figure of `owner` to its argument, and logs the GM's ruling.
void addTally(const MoveList& list, const Named& named, const std::string& label, const std::string& owner,
              Field field, const std::function<void(const RealmDraft&, int)>& set) {
    const std::string what = lowered(field.name);
    list.add(named, label,
             [=](const Arguments& given) {
                 return [=, value = given.get<int>()](const RealmDraft& draft) {
                     draft.say(
                         "realm.marked", {owner},
                         {.numbers = {{"figure", value}}, .words = {{"what", what}}, .origin = Origin::Gm});
                     set(draft, value);
                 };
             })
        .asking({std::move(field)})
        .undo("set " + what);
}

/// Adds a change to what the unit was bought as. Any fault that it brings is put to the GM.
Added addRefit(const MoveList& list, const Named& named, std::string_view label, const Corps& corps,
               const std::function<void(Corps&)>& how) {
    const RealmFigures& figures = list.campaign().rules->realm.figures;
    Corps changed = corps;
    how(changed);
    return list
        .add(named, std::string(label),
             [id = corps.id, how](const RealmDraft& draft) {
                 muster(draft, draft.corps(id).realm, [&] { how(draft.corps(id)); });
             })
        .aside(withSign(priceOf(changed, figures).total() - priceOf(corps, figures).total()) + " points")
        .objectingIf(corps.levy == Levy::Militia || corps.levy == Levy::WildGeese,
                     titleOf(corps) + " was not bought, and serves as it came.")
        .undo("change a unit");
}

void listUnitOptions(const MoveList& list, const RealmView& view, const Corps& corps) {
    const Province* home = view.province(corps.home);
    const MoveList first = list.section(home == nullptr ? "" : "Raised in " + titleOf(*home));
    const bool guns = corps.branch == Branch::Battery || corps.branch == Branch::NavalBattery;
    if (guns) {
        for (const Calibre calibre : allCalibres) {
            addRefit(first, {"realm.calibre", calibre}, nameOf(calibre), corps, [calibre](Corps& changed) {
                changed.calibre = calibre;
            }).ticked(calibre == corps.calibre);
        }
    }
    const MoveList options = guns ? list.section() : first;
    int index = 0;
    for (const CorpsOption& option : optionsFor(corps.branch)) {
        addRefit(options, {"realm.option", index++}, option.name, corps,
                 [flag = option.flag](Corps& changed) { changed.*flag = !(changed.*flag); })
            .ticked(corps.*option.flag);
    }
    list.section()
        .add("realm.disband", "Disband it",
             pruneTheatre({}, [id = corps.id](Theatre& theatre) { eraseById(theatre.corps, id); }))
        .objectingIf(corps.levy == Levy::Bought && corps.lost > 0,
                     "It has had losses, and disbanding it would give back all its points.")
        .ruling(titleOf(corps))
        .undo("disband " + titleOf(corps));
}

void listStations(const MoveList& list, const RealmView& view, const Corps& corps) {
    const CorpsId id = corps.id;
    const std::string undo = "transfer a unit";
    list.add("realm.go_home", "At home", with(transfer, id, std::optional<FieldArmyId>()))
        .ticked(!corps.army && !corps.ship)
        .undo(undo);
    for (const FieldArmy& army : view.theatre.armies) {
        if (army.realm == corps.realm) {
            list.add({"realm.transfer", army.id}, titleOf(army), with(transfer, id, army.id))
                .ticked(army.id == corps.army)
                .undo(undo);
        }
    }
    for (const Ship& ship : view.theatre.ships) {
        if (ship.realm == corps.realm && afloat(ship, view.rules.figures)) {
            list.add({"realm.embark", ship.id}, titleOf(ship), with(embark, id, ship.id))
                .ticked(ship.id == corps.ship)
                .undo(undo);
        }
    }
    addAreaMoves(
        list.submenu("A new army or garrison in"), "realm.detach",
        [&](const Area& area) {
            return view.holderOf(area) == corps.realm ||
                   (corps.army && view.army(*corps.army).area == area.id) ||
                   (corps.ship && byId(view.theatre.ships, *corps.ship).area == area.id);
        },
        [id](AreaId at) {
            return [id, at](const RealmDraft& draft) {
                transfer(draft, id, formArmy(draft, FieldArmyId::random(), draft.corps(id).realm, at).id);
            };
        },
        "form an army");
    for (const Province* province : view.provincesOf(corps.realm)) {
        const bool there = corps.policing == province->id;
        if (corps.branch == Branch::LightCavalry && (there || timesIn(province, Bane::Brigandage) > 0)) {
            list.add({"realm.police", province->id}, "Keeps down the brigands of " + titleOf(*province),
                     with(police, id, there ? std::nullopt : std::optional(province->id)))
                .ticked(there)
                .undo(undo);
        }
    }
}

void listCorps(const MoveList& list, const RealmView& view, const Corps& corps) {
    listUnitOptions(list.named("realm.options"), view, corps);
    listStations(list.named("realm.stations"), view, corps);
    for (int morale = leastUnitMorale; morale <= mostUnitMorale; ++morale) {
        addRefit(list, {"realm.morale", morale}, fmt::format("Morale {}", morale), corps,
                 [morale](Corps& changed) { setMorale(changed, morale); });
    }
    for (int strength = 1; strength <= mostUnitStrength; ++strength) {
        addRefit(list, {"realm.strength", strength}, fmt::format("Strength {}", strength), corps,
                 [strength](Corps& changed) { changed.strength = strength; });
    }
    for (int lost = 0; lost <= corps.strength; ++lost) {
        list.add({"realm.losses", lost}, lost == 0 ? "No losses" : fmt::format("Has lost {}", lost),
                 marking(&Theatre::corps, corps.id, &Corps::lost, lost))
            .ticked(lost == corps.lost)
            .ruling(titleOf(corps))
            .undo("mark losses");
    }
    if (isFoot(corps) && corps.army &&
        findById(view.theatre.sieges, view.army(*corps.army).area) != nullptr) {
        list.add("realm.work_party", corps.digging ? "Stop work" : "Go to work",
                 [id = corps.id, digging = !corps.digging](const RealmDraft& draft) {
                     draft.corps(id).digging = digging;
                     draft.say("realm.work_party", {titleOf(draft.corps(id))},
                               {.words = {{"what", digging ? "goes to work" : "stops work"}},
                                .origin = Origin::DukeElectorKing});
                 })
            .objectingIf(corps.caught, "It has been caught at work today, and is routed.");
    }
}

void listShip(const MoveList& list, const RealmView& view, const Ship& ship) {
    const ShipId id = ship.id;
    const RealmFigures& figures = view.rules.figures;
    const std::string name = titleOf(ship);
    const auto tally = [&](const MoveList& place, const Named& named, const std::string& what,
                           int Ship::* member, int most) {
        addTally(place, named, fmt::format("{}: {}…", what, ship.*member), name,
                 {what, std::min(ship.*member, most), 0, most},
                 [id, member](const RealmDraft& draft, int value) {
                     byId(draft.theatre.ships, id).*member = value;
                 });
    };
    tally(list, "realm.landed", "Guns ashore", &Ship::landed, ship.masts * figures.perMast.at(0));
    tally(list, "realm.sailors", "Men lost", &Ship::sailorsLost,
          sailorsOf(view, ship).total() + ship.sailorsLost);
    const int hull = hullOf(ship, figures);
    addTally(list, "realm.hull", fmt::format("Hull hits: {}…", ship.hull), name,
             {"Hull hits", std::min(ship.hull, hull), 0, hull},
             [id](const RealmDraft& draft, int hits) { setHullHits(draft, id, hits); });
    tally(list, "realm.rigging", "Rigging hits", &Ship::rigging, riggingOf(ship, figures));

    const auto sailing = [id](std::optional<AreaId> to) {
        return [id, to](const RealmDraft& draft) {
            Ship& moved = byId(draft.theatre.ships, id);
            if (!afloat(moved, draft.rules.figures)) {
                confirmOverride(draft.context, {fmt::format("{} has {}.", titleOf(moved),
                                                            conditionOf(draft.view(), moved))});
            }
            moved.area = to;
            draft.say("realm.sails", {titleOf(moved)},
                      {.words = {{"where", to ? "at " + titleOf(draft.view().area(*to)) : "at sea"}},
                       .origin = Origin::Gm});
        };
    };
    list.add("realm.sail", "At sea", sailing(std::nullopt)).undo("move a ship");
    addAreaMoves(
        list, "realm.sail",
        [&](const Area& area) {
            return area.coast || area.port != Port::None || hasRiver(view.atlas(), area.id);
        },
        sailing, "move a ship");

    const MoveList state = list.named("realm.ship");
    if (afloat(ship, figures)) {
        constexpr int mostHits = 20;
        state
            .add("realm.hits", "It takes hits…",
                 [id](const Arguments& given) { return with(hitShip, id, given.get<int>()); })
            .asking({{"Hits that were not saved", 1, 1, mostHits}})
            .undo("hits on a ship");
    }
    tally(state, "realm.silenced", "Batteries silenced", &Ship::silenced, mostInTally);
    state
        .add("realm.crossed", "Its T is crossed", marking(&Theatre::ships, id, &Ship::crossed, !ship.crossed))
        .ticked(ship.crossed)
        .ruling(name, ship.crossed ? "its T is no longer crossed" : "");
    if (ship.hull < hull) {
        state.add("realm.struck", "It has struck its colours", with(setStruck, id, !ship.struck))
            .undo("a ship’s surrender")
            .ticked(ship.struck);
    }
    state.section()
        .add("realm.remove_ship", "Remove it",
             pruneTheatre({}, [id](Theatre& theatre) { eraseById(theatre.ships, id); }))
        .objectingIf(ship.struck || ship.hull + ship.rigging + ship.sailorsLost > 0,
                     "It has had losses, and removing it would give back all its masts.")
        .ruling(name)
        .undo("remove " + name);
}

void listSiege(const MoveList& list, const RealmView& view, const Siege& siege) {
    const AreaId id = siege.id;
    const std::string name = "The siege of " + titleOf(view.area(id));
    list.add("realm.siege_day", "A day of the siege", with(passSiegeDay, id))
        .due(siege.daysThisWeek < view.rules.figures.siegeDays ? Due::Now : Due::No);
    const MoveList menu = list.named("realm.siege");
    for (const SiegeFight fight : {SiegeFight::Sortie, SiegeFight::Storm, SiegeFight::Bombardment}) {
        menu.add({"realm.siege_fight", fight}, std::string(nameOf(fight)), with(fightAtSiege, id, fight));
    }
    const MoveList ends = menu.section();
    ends.add("realm.fortress_falls", "The fortress falls", inCampaign("end a siege", finishSiege, id, true));
    ends.add("realm.raise_siege", "The siege is raised", inCampaign("end a siege", finishSiege, id, false));
    for (const Earthwork work : allEarthworks) {
        const std::string kind(nameOf(work));
        list.add({"realm.dig", work}, kind, marking(&Theatre::sieges, id, &Siege::building, work))
            .ticked(work == siege.building)
            .undo("change what is dug");
        addTally(
            list, {"realm.works", work}, kind + "…", name,
            {kind + " points", siege.works.contains(work) ? siege.works.at(work) : 0, 0, mostInLongTally},
            [id, work](const RealmDraft& draft, int value) {
                byId(draft.theatre.sieges, id).works[work] = value;
            });
    }
    const auto tally = [&](const Named& named, const std::string& what, int Siege::* member) {
        addTally(list, named, what + "…", name, {what, siege.*member, 0, mostInTally},
                 [id, member](const RealmDraft& draft, int value) {
                     byId(draft.theatre.sieges, id).*member = value;
                 });
    };
    tally("realm.redoubt_hits", "Hits on the redoubt", &Siege::redoubtHits);
    tally("realm.wall", "Inches of wall bearing", &Siege::wall);
    tally("realm.wall_hits", "Hits on the wall", &Siege::wallHits);
}

} // namespace

void realmForceMoves(const MovesWanted& wanted) {
    const RealmView view = theatreOf(wanted.campaign);
    wanted.aboutEach(view.theatre.corps, listCorps, view);
    wanted.aboutEach(view.theatre.ships, listShip, view);
    wanted.aboutEach(view.theatre.sieges, listSiege, view, "siege");
}

} // namespace hmr

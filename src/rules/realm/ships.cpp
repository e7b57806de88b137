#include "rules/realm/ships.h"

#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

namespace hmr {

namespace {

constexpr int infantryForBattery = 2;

int portsOf(const RealmView& view, const Province& province, Port port) {
    return static_cast<int>(std::ranges::count(view.areasOf(province.id), port, &Area::port));
}

int boughtBatteries(const RealmView& view, const Ship& ship) {
    return countOf(rowsWhere(view.theatre.corps, [&](const Corps& corps) {
        return corps.ship == ship.id && corps.branch == Branch::NavalBattery;
    }));
}

bool exhausted(const RealmView& view, const Ship& ship) {
    return 100 * ship.sailorsLost >=
           view.rules.figures.exhaustion * (sailorsOf(view, ship).total() + ship.sailorsLost);
}

/// Asks what becomes of each unit aboard a ship that strikes, or else sinks.
void abandon(const RealmDraft& draft, const Ship& ship, bool strikes) {
    draft.say(strikes ? "realm.struck" : "realm.sunk", {titleOf(ship)}, {.origin = Origin::Gm});
    for (Corps& corps : draft.theatre.corps) {
        if (corps.ship != ship.id || strengthOf(corps) == 0) {
            continue;
        }
        const std::string question =
            fmt::format("{} {} with {} aboard", titleOf(ship), strikes ? "strikes" : "sinks", titleOf(corps));
        const bool lost =
            askGm(draft.context, {std::nullopt, "aboard " + toHex(corps.id.bits)}, question,
                  {strikes ? "They are taken prisoner" : "They are lost", "They get away, and go home"}) == 1;
        if (lost) {
            corps.lost = corps.strength;
            corps.captured = strikes;
        }
        corps.ship.reset();
        draft.say(!lost     ? "realm.got_away"
                  : strikes ? "realm.taken_aboard"
                            : "realm.drowned",
                  {titleOf(corps), titleOf(ship)}, {.origin = Origin::Gm});
    }
}

} // namespace

std::string_view rateOf(int masts) {
    return std::array{"One-master", "Two-master", "Three-master", "Two-decker", "Three-decker"}.at(masts - 1);
}

Explained mastsOf(const RealmView& view, const Province& province) {
    Explained masts;
    addStated(masts, "deep-water ports", portsOf(view, province, Port::Sea) * view.rules.figures.portMasts);
    addStated(masts, "river ports", portsOf(view, province, Port::River) * view.rules.figures.portMasts);
    return masts;
}

int mastsBuilt(const RealmView& view, const Province& province) {
    int masts = 0;
    for (const Ship& ship : view.theatre.ships) {
        masts += ship.home == province.id ? ship.masts : 0;
    }
    return masts;
}

Objections faultsInYards(const RealmView& view, const Province& province) {
    const int masts = mastsOf(view, province).total();
    const int most = view.rules.figures.riverMasts;
    Objections faults;
    addIf(faults, mastsBuilt(view, province) > masts,
          fmt::format("The ports of {} build {}.", titleOf(province), counted(masts, "mast", "masts")));
    addIf(faults,
          portsOf(view, province, Port::Sea) == 0 &&
              std::ranges::any_of(
                  view.theatre.ships,
                  [&](const Ship& ship) { return ship.home == province.id && ship.masts > most; }),
          fmt::format("{} has no deep-water port, and so no ship of more than {} masts.", titleOf(province),
                      most));
    return faults;
}

int marinesOf(const RealmView& view, RealmId id) {
    int masts = 0;
    for (const Ship& ship : view.theatre.ships) {
        masts += ship.realm == id && afloat(ship, view.rules.figures) ? ship.masts : 0;
    }
    return (masts + view.rules.figures.mastsPerMarine - 1) / view.rules.figures.mastsPerMarine;
}

Explained batteriesOf(const RealmView& view, const Ship& ship) {
    Explained batteries;
    addStated(batteries, "its masts’ heavy and siege batteries",
              ship.masts * view.rules.figures.perMast.at(0));
    addStated(batteries, "left ashore", -std::min(ship.landed, batteries.total()));
    addStated(batteries, "bought batteries", boughtBatteries(view, ship));
    return batteries;
}

Explained sailorsOf(const RealmView& view, const Ship& ship) {
    Explained sailors;
    addStated(sailors, "its masts’ sailors", ship.masts * view.rules.figures.perMast.at(1));
    addStated(sailors, "bought batteries’ sailors",
              boughtBatteries(view, ship) * view.rules.figures.perMast.at(1));
    addStated(sailors, "sailors lost", -std::min(ship.sailorsLost, sailors.total()));
    return sailors;
}

Explained roomIn(const RealmView& view, const Ship& ship) {
    Explained room;
    addStated(room, "batteries not carried",
              infantryForBattery *
                  (ship.masts * view.rules.figures.perMast.at(0) - batteriesOf(view, ship).total()));
    for (const Corps& corps : view.theatre.corps) {
        if (corps.ship == ship.id && corps.branch != Branch::NavalBattery) {
            addStated(room, titleOf(corps),
                      -strengthOf(corps) * (isFoot(corps) || isEngineers(corps) ? 1 : infantryForBattery));
        }
    }
    return room;
}

Explained broadsideOf(const RealmView& view, const Ship& ship, bool sailing) {
    Explained dice = batteriesOf(view, ship);
    addStated(dice, "batteries silenced", -std::min(ship.silenced, dice.total()));
    return heldTo(dice, 0, std::max(0, sailorsOf(view, ship).total() - (sailing ? 1 : 0)), "too few sailors",
                  Origin::DukeElectorKing);
}

Explained moraleOf(const RealmView& view, const Ship& ship) {
    Explained morale = because("sailors’ morale", Corps{}.morale, Origin::DukeElectorKing);
    addOurs(morale, "its T is crossed", ship.crossed ? -view.rules.figures.crossedT : 0);
    return morale;
}

int hullOf(const Ship& ship, const RealmFigures& figures) {
    return ship.masts * figures.timbers.at(0);
}

int riggingOf(const Ship& ship, const RealmFigures& figures) {
    return ship.masts * figures.timbers.at(1);
}

bool afloat(const Ship& ship, const RealmFigures& figures) {
    return !ship.struck && ship.hull < hullOf(ship, figures);
}

std::string conditionOf(const RealmView& view, const Ship& ship) {
    if (!afloat(ship, view.rules.figures)) {
        return ship.struck ? "struck" : "sunk";
    }
    std::vector<std::string> parts;
    addIf(parts, exhausted(view, ship), "exhausted");
    addIf(parts, ship.rigging >= riggingOf(ship, view.rules.figures), "dismasted");
    addIf(parts, ship.crossed, "T crossed");
    return fmt::format("{}", fmt::join(parts, ", "));
}

Ship newShip(const RealmView& view, ShipId id, const Province& home, int masts) {
    if (!home.realm) {
        throw Refusal("That province is in no realm.");
    }
    Ship ship{
        id, *home.realm,
        fmt::format("{} {}", rateOf(masts), std::ranges::count(view.theatre.ships, masts, &Ship::masts) + 1),
        home.id, masts};
    for (const Area* area : view.areasOf(home.id)) {
        if (!ship.area && area->port != Port::None) {
            ship.area = area->id;
        }
    }
    return ship;
}

void setHullHits(const RealmDraft& draft, ShipId id, int hits) {
    Ship& ship = byId(draft.theatre.ships, id);
    const int hull = hullOf(ship, draft.rules.figures);
    if (std::exchange(ship.hull, std::min(hits, hull)) < hull && hits >= hull) {
        ship.struck = false;
        abandon(draft, ship, false);
    }
}

void setStruck(const RealmDraft& draft, ShipId id, bool struck) {
    Ship& ship = byId(draft.theatre.ships, id);
    ship.struck = struck;
    if (struck) {
        abandon(draft, ship, true);
    } else {
        draft.say("realm.ship", {titleOf(ship)},
                  {.words = {{"condition", "fighting on"}}, .origin = Origin::Gm});
    }
}

void hitShip(const RealmDraft& draft, ShipId id, int hits) {
    Ship& ship = byId(draft.theatre.ships, id);
    const std::vector<int>& bands = draft.rules.figures.shipHits;
    constexpr std::array places{"the crew", "the hull", "the rigging"};
    std::array<int, places.size()> taken{};
    for (int hit = 1; hit <= hits; ++hit) {
        ThrowPrompt prompt = realmThrow(ship, fmt::format("where hit {} falls", hit));
        prompt.origin = Origin::Ours;
        prompt.odds = prospectsOf({}, 0, [&](int face) { return places.at(bandOf(face, bands)); });
        ++taken.at(bandOf(throwFor(draft.context, prompt), bands));
    }
    std::vector<std::string> struck;
    for (std::size_t place = 0; place < places.size(); ++place) {
        addIf(struck, taken.at(place) > 0, fmt::format("{} ({})", places.at(place), taken.at(place)));
    }
    draft.say("realm.ship_hit", {titleOf(ship)},
              {.words = {{"places", listed(struck)}}, .origin = Origin::Ours});
    const auto [crew, hull, rigging] = taken;
    ship.sailorsLost += std::min(crew, sailorsOf(draft.view(), ship).total());
    ship.rigging = std::min(ship.rigging + rigging, riggingOf(ship, draft.rules.figures));
    setHullHits(draft, id, ship.hull + hull);
    if (const std::string condition = conditionOf(draft.view(), ship);
        !condition.empty() && afloat(ship, draft.rules.figures)) {
        draft.say("realm.ship", {titleOf(ship)},
                  {.words = {{"condition", condition}}, .origin = Origin::Ours});
    }
}

} // namespace hmr

#include "rules/realm/ships.h"

#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

namespace hmr {

namespace {

constexpr int infantryForBattery = 2;

int portsOf(const RealmScene& scene, const Province& province, Port port) {
    return static_cast<int>(std::ranges::count(scene.areasOf(province.id), port, &Area::port));
}

int boughtBatteries(const RealmScene& scene, const Ship& ship) {
    return countOf(rowsWhere(scene.theatre.corps, [&](const Corps& corps) {
        return corps.ship == ship.id && corps.branch == Branch::NavalBattery;
    }));
}

bool exhausted(const RealmScene& scene, const Ship& ship) {
    return 100 * ship.sailorsLost >=
           scene.rules.figures.exhaustion * (sailorsOf(scene, ship).total() + ship.sailorsLost);
}

} // namespace

std::string_view rateOf(int masts) {
    return std::array{"One-master", "Two-master", "Three-master", "Two-decker", "Three-decker"}.at(masts - 1);
}

Explained mastsOf(const RealmScene& scene, const Province& province) {
    Explained masts;
    addStated(masts, "deep-water ports", portsOf(scene, province, Port::Sea) * scene.rules.figures.portMasts);
    addStated(masts, "river ports", portsOf(scene, province, Port::River) * scene.rules.figures.portMasts);
    return masts;
}

int mastsBuilt(const RealmScene& scene, const Province& province) {
    int masts = 0;
    for (const Ship& ship : scene.theatre.ships) {
        masts += ship.home == province.id ? ship.masts : 0;
    }
    return masts;
}

Objections faultsInYards(const RealmScene& scene, const Province& province) {
    const int masts = mastsOf(scene, province).total();
    const int most = scene.rules.figures.riverMasts;
    Objections faults;
    addIf(faults, mastsBuilt(scene, province) > masts,
          fmt::format("The ports of {} build {}.", titleOf(province), counted(masts, "mast", "masts")));
    addIf(faults,
          portsOf(scene, province, Port::Sea) == 0 &&
              std::ranges::any_of(
                  scene.theatre.ships,
                  [&](const Ship& ship) { return ship.home == province.id && ship.masts > most; }),
          fmt::format("{} has no deep-water port, and so no ship of more than {} masts.", titleOf(province),
                      most));
    return faults;
}

int marinesOf(const RealmScene& scene, RealmId id) {
    int masts = 0;
    for (const Ship& ship : scene.theatre.ships) {
        masts += ship.realm == id ? ship.masts : 0;
    }
    return (masts + scene.rules.figures.mastsPerMarine - 1) / scene.rules.figures.mastsPerMarine;
}

Explained batteriesOf(const RealmScene& scene, const Ship& ship) {
    Explained batteries;
    addStated(batteries, "its masts’ heavy and siege batteries",
              ship.masts * scene.rules.figures.perMast.at(0));
    addStated(batteries, "left ashore", -std::min(ship.landed, batteries.total()));
    addStated(batteries, "bought batteries", boughtBatteries(scene, ship));
    return batteries;
}

Explained sailorsOf(const RealmScene& scene, const Ship& ship) {
    Explained sailors;
    addStated(sailors, "its masts’ sailors", ship.masts * scene.rules.figures.perMast.at(1));
    addStated(sailors, "bought batteries’ sailors",
              boughtBatteries(scene, ship) * scene.rules.figures.perMast.at(1));
    addStated(sailors, "sailors lost", -std::min(ship.sailorsLost, sailors.total()));
    return sailors;
}

Explained roomIn(const RealmScene& scene, const Ship& ship) {
    Explained room;
    addStated(room, "batteries not carried",
              infantryForBattery *
                  (ship.masts * scene.rules.figures.perMast.at(0) - batteriesOf(scene, ship).total()));
    for (const Corps& corps : scene.theatre.corps) {
        if (corps.ship == ship.id && corps.branch != Branch::NavalBattery) {
            addStated(room, titleOf(corps),
                      -strengthOf(corps) * (isFoot(corps) || isEngineers(corps) ? 1 : infantryForBattery));
        }
    }
    return room;
}

Explained broadsideOf(const RealmScene& scene, const Ship& ship, bool sailing) {
    Explained dice = batteriesOf(scene, ship);
    addStated(dice, "batteries silenced", -std::min(ship.silenced, dice.total()));
    return heldTo(dice, 0, std::max(0, sailorsOf(scene, ship).total() - (sailing ? 1 : 0)), "too few sailors",
                  Origin::DukeElectorKing);
}

Explained moraleOf(const RealmScene& scene, const Ship& ship) {
    Explained morale = because("sailors’ morale", Corps{}.morale, Origin::DukeElectorKing);
    addOurs(morale, "its T is crossed", ship.crossed ? -scene.rules.figures.crossedT : 0);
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

std::string conditionOf(const RealmScene& scene, const Ship& ship) {
    if (!afloat(ship, scene.rules.figures)) {
        return ship.struck ? "struck" : "sunk";
    }
    std::vector<std::string> parts;
    addIf(parts, exhausted(scene, ship), "exhausted");
    addIf(parts, ship.rigging >= riggingOf(ship, scene.rules.figures), "dismasted");
    addIf(parts, ship.crossed, "T crossed");
    return fmt::format("{}", fmt::join(parts, ", "));
}

Ship newShip(const RealmScene& scene, ShipId id, const Province& home, int masts) {
    if (!home.realm) {
        throw Refusal("That province is in no realm.");
    }
    Ship ship{id, *home.realm, fmt::format("{} {}", rateOf(masts), scene.theatre.ships.size() + 1), home.id,
              masts};
    for (const Area* area : scene.areasOf(home.id)) {
        if (!ship.area && area->port != Port::None) {
            ship.area = area->id;
        }
    }
    return ship;
}

void hitShip(const RealmDraft& draft, ShipId id, int hits) {
    Ship& ship = byId(draft.theatre.ships, id);
    const std::vector<int>& bands = draft.rules.figures.shipHits;
    for (int hit = 1; hit <= hits; ++hit) {
        ThrowPrompt prompt = realmThrow(titleOf(ship), fmt::format("where hit {} falls", hit));
        prompt.origin = Origin::Ours;
        prompt.odds = prospectsOf({}, 0, [&](int face) {
            return std::array{"a gunner", "the hull", "the rigging"}.at(bandOf(face, bands));
        });
        int& harm = ship.*std::array{&Ship::sailorsLost, &Ship::hull, &Ship::rigging}.at(
                              bandOf(throwFor(draft.context, prompt), bands));
        harm = std::min(mostInTally, harm + 1);
    }
    if (const std::string condition = conditionOf(draft.scene(), ship); !condition.empty()) {
        draft.say("realm.ship", {titleOf(ship)},
                  {.words = {{"condition", condition}}, .origin = Origin::Ours});
    }
}

} // namespace hmr

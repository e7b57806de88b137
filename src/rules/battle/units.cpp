#include "rules/battle/units.h"

#include "core/text.h"

#include <fmt/format.h>

#include <cstddef>
#include <optional>
#include <utility>

namespace hmr {

std::string_view nameOf(Host host) {
    return host == Host::French ? "French" : "Allies";
}

std::string_view nameOf(Mettle mettle) {
    return std::array{"Guard", "Veteran", "Regular", "Conscript"}.at(static_cast<std::size_t>(mettle));
}

std::string_view nameOf(UnitKind kind) {
    return std::array{"Infantry",     "Light cavalry", "Dragoons",   "Heavy cavalry",
                      "Foot battery", "Horse battery", "12-pounders"}
        .at(static_cast<std::size_t>(kind));
}

std::string titleOf(const Battle& battle) {
    return textOr(battle.name, "An unnamed battle");
}

std::string titleOf(const BattleBrigade& brigade) {
    return textOr(brigade.name, "An unnamed brigade");
}

std::string titleOf(const Unit& unit) {
    return textOr(unit.name, nameOf(unit.kind));
}

std::vector<Order> ordersFor(UnitKind kind) {
    if (kind == UnitKind::Infantry) {
        return {Order::Column, Order::Line, Order::Square, Order::Skirmish};
    }
    return kind >= UnitKind::FootBattery ? std::vector{Order::Unlimbered, Order::Limbered}
                                         : std::vector{Order::Line, Order::Column};
}

bool BattleView::onTable(const Unit& unit) const {
    return !isLost(unit) && byId(battle.brigades, unit.brigade).arrives <= battle.turn;
}

std::vector<const Unit*> BattleView::unitsOf(Host host) const {
    std::vector<const Unit*> found;
    for (const Unit& each : battle.units) {
        if (hostOf(each) == host && onTable(each)) {
            found.push_back(&each);
        }
    }
    return found;
}

bool BattleView::engaged(UnitId id) const {
    return std::ranges::any_of(battle.clashes, [&](const Clash& clash) {
        return clash.stage >= Clash::Stage::Melee && (clash.attacker == id || clash.defender == id);
    });
}

bool BattleView::charging(UnitId id) const {
    return std::ranges::any_of(battle.clashes, [&](const Clash& clash) {
        return clash.stage < Clash::Stage::Melee && clash.attacker == id;
    });
}

std::string BattleView::orderName(const Unit& unit, Order order) const {
    if (order == Order::Square && powerOf(unit).masse) {
        return "Masse";
    }
    return order == Order::Column && isCavalry(unit)
               ? "Deep"
               : std::array{"Column", "Line", "Square", "Skirmish", "Limbered", "Unlimbered"}.at(
                     static_cast<std::size_t>(order));
}

int BattleView::lossesOf(Host host) const {
    int all = 0;
    int lost = 0;
    for (const Unit& each : battle.units) {
        all += hostOf(each) == host ? 1 : 0;
        lost += hostOf(each) == host && isLost(each) ? 1 : 0;
    }
    return all == 0 ? 0 : 100 * lost / all;
}

void BattleDraft::say(std::string_view kind, std::initializer_list<UnitId> about, Event event) const {
    event.kind = {std::string(kind)};
    for (const UnitId id : about) {
        event.subjects.push_back({std::nullopt, titleOf(unit(id))});
    }
    context.note(std::move(event));
}

ThrowPrompt BattleDraft::throwOf(UnitId id, const std::string& what, std::optional<UnitId> target) const {
    return {.key = {std::nullopt, toHex(id.bits) + what + (target ? toHex(target->bits) : "")},
            .name = titleOf(unit(id)),
            .what = target ? what + " " + titleOf(unit(*target)) : what,
            .origin = Origin::Ours};
}

const Unit* BattleDraft::askTarget(const std::string& why, const std::string& question,
                                   const std::string& none, const std::vector<const Unit*>& units) const {
    return askWhich(context, {std::nullopt, why}, question, none, units, [&](const Unit& each) {
        return fmt::format("{} ({})", titleOf(each), lowered(view().orderName(each, each.order)));
    });
}

void BattleDraft::hit(UnitId id, int hits) const {
    Unit& target = unit(id);
    const Host host = view().hostOf(target);
    const bool wasBroken = view().broken(host);
    const bool wasLost = isLost(target);
    target.hits = std::clamp(target.hits + hits, 0, target.figures);
    if (!isLost(target) || wasLost) {
        return;
    }
    target.tests.clear();
    disengage(battle, id);
    leaveMixte(battle, id);
    say("battle.lost", {id});
    if (view().broken(host) && !wasBroken) {
        say("battle.breaks", {},
            {.numbers = {{"share", view().lossesOf(host)}},
             .words = {{"side", std::string(nameOf(host))}},
             .origin = Origin::Ours});
    }
}

void disengage(Battle& battle, UnitId id) {
    std::erase_if(battle.clashes,
                  [&](const Clash& clash) { return clash.attacker == id || clash.defender == id; });
}

void leaveMixte(Battle& battle, UnitId id) {
    const auto mixte = byId(battle.units, id).mixte;
    for (Unit& each : battle.units) {
        if (each.mixte == mixte) {
            each.mixte.reset();
        }
    }
}

Battle newBattle(BattleId id, const BattleRules& rules) {
    Battle battle{.id = id};
    for (const Host host : allHosts) {
        battle.brigades.push_back({.id = {{id.bits.high + battle.brigades.size() + 1, id.bits.low}},
                                   .host = host,
                                   .name = host == Host::French ? "French brigade" : "Allied brigade",
                                   .range = rules.figures.commandRange});
    }
    return battle;
}

void addUnit(Battle& battle, UnitId id, BattleBrigadeId brigade, UnitKind kind, const BattleRules& rules) {
    const BattleFigures& figures = rules.figures;
    Unit unit{.id = id,
              .brigade = brigade,
              .kind = kind,
              .power = rules.powers.at(static_cast<std::size_t>(byId(battle.brigades, brigade).host)).id,
              .order = ordersFor(kind).front()};
    int alike = 1;
    for (const Unit& other : battle.units) {
        unit.power = other.brigade == brigade ? other.power : unit.power;
        alike += other.kind == kind ? 1 : 0;
    }
    const PowerInfo& power = byId(rules.powers, unit.power);
    unit.name = fmt::format("{} {}", isInfantry(unit) ? "Battalion" : nameOf(kind), alike);
    unit.figures = isInfantry(unit)  ? power.usualSize
                   : isCavalry(unit) ? figures.cavalrySize
                                     : figures.batterySize;
    unit.mettle = isInfantry(unit) ? power.usualMettle : Mettle::Regular;
    battle.units.push_back(std::move(unit));
}

void removeUnit(Battle& battle, UnitId id) {
    disengage(battle, id);
    leaveMixte(battle, id);
    std::erase_if(battle.episodes, [&](const Episode& episode) { return episode.unit == id; });
    eraseById(battle.units, id);
}

void removeBrigade(Battle& battle, BattleBrigadeId id) {
    for (const Unit& unit : std::vector(battle.units)) {
        if (unit.brigade == id) {
            removeUnit(battle, unit.id);
        }
    }
    eraseById(battle.brigades, id);
}

void setFigures(Unit& unit, int figures) {
    unit.figures = figures;
    unit.hits = std::min(unit.hits, figures - 1);
}

void setPower(Unit& unit, const PowerId& power, const BattleRules& rules) {
    const PowerInfo& was = byId(rules.powers, unit.power);
    unit.power = power;
    if (isInfantry(unit) && unit.hits == 0 && unit.figures == was.usualSize &&
        unit.mettle == was.usualMettle) {
        unit.figures = byId(rules.powers, power).usualSize;
        unit.mettle = byId(rules.powers, power).usualMettle;
    }
}

Battle refought(const Battle& battle, BattleId id) {
    Battle again{.id = id,
                 .name = titleOf(battle) + ", again",
                 .brigades = battle.brigades,
                 .objectives = battle.objectives};
    for (const Unit& u : battle.units) {
        again.units.push_back({.id = u.id,
                               .brigade = u.brigade,
                               .name = u.name,
                               .kind = u.kind,
                               .power = u.power,
                               .figures = u.figures,
                               .mettle = u.mettle,
                               .maySkirmish = u.maySkirmish,
                               .mayMix = u.mayMix,
                               .oldGuard = u.oldGuard,
                               .lesser = u.lesser,
                               .special = u.special,
                               .order = ordersFor(u.kind).front(),
                               .officer = u.officer});
    }
    return again;
}

} // namespace hmr

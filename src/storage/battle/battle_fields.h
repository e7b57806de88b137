#pragma once

#include "rules/battle/battle.h"
#include "storage/battle/rule_fields.h"
#include "storage/form.h"

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Host> = "french allies";
template <>
inline constexpr std::string_view enumNames<UnitKind> =
    "infantry light_cavalry dragoons heavy_cavalry foot_battery horse_battery heavy_battery";
template <>
inline constexpr std::string_view enumNames<Order> = "column line square skirmish limbered unlimbered";
template <>
inline constexpr std::string_view enumNames<Trial> = "artillery musketry beaten";
template <>
inline constexpr std::string_view enumNames<Clash::Stage> = "closing standing melee fought";

void describe(auto& io, Is<BattleBrigade> auto& brigade) {
    io.need("id", brigade.id);
    io.need("host", brigade.host);
    io.need("name", brigade.name);
    io.field("general", brigade.general);
    io.need("range", brigade.range, {1, 99});
    io.need("arrives", brigade.arrives, {1, 999});
    io.field("orders", brigade.orders);
    io.field("officer", brigade.officer);
}

void describe(auto& io, Is<Unit> auto& unit) {
    io.need("id", unit.id);
    io.need("brigade", unit.brigade);
    io.need("name", unit.name);
    io.need("kind", unit.kind);
    io.need("power", unit.power);
    io.need("figures", unit.figures, {1, 99});
    io.need("mettle", unit.mettle);
    io.field("officer", unit.officer);
    io.field("may_skirmish", unit.maySkirmish);
    io.field("may_mix", unit.mayMix);
    io.field("old_guard", unit.oldGuard);
    io.field("lesser", unit.lesser);
    io.field("special", unit.special);
    io.field("hits", unit.hits, {0, 99});
    io.need("order", unit.order);
    io.field("mixte", unit.mixte);
    io.field("moved", unit.moved, {0, 999});
    io.field("halves", unit.halves, {0, 99});
    io.field("acted", unit.acted);
    io.field("acted_in", unit.actedIn);
    io.field("in_cover", unit.inCover);
    io.field("out_of_command", unit.outOfCommand);
    io.field("with_general", unit.withGeneral);
    io.field("flanked", unit.flanked);
    io.field("unsupported", unit.unsupported);
    io.field("away", unit.away);
    io.field("took_guns", unit.tookGuns);
    io.field("serves_guns", unit.servesGuns);
    io.field("fortune", unit.fortune, {-5, 5});
    io.field("tests", unit.tests);
}

void describe(auto& io, Is<Clash> auto& clash) {
    io.need("attacker", clash.attacker);
    io.need("defender", clash.defender);
    io.need("stage", clash.stage);
    io.field("gap", clash.gap, {0, 10000});
    io.field("spared", clash.spared);
    io.field("fought_in", clash.foughtIn, {0, 13});
}

void describe(auto& io, Is<Objective> auto& objective) {
    io.need("id", objective.id);
    io.need("name", objective.name);
    io.field("held_by", objective.heldBy);
}

void describe(auto& io, Is<Episode> auto& episode) {
    io.need("skirmish", episode.skirmish);
    io.need("unit", episode.unit);
}

void describe(auto& io, Is<Battle> auto& battle) {
    io.need("id", battle.id);
    io.need("name", battle.name);
    io.field("brigades", battle.brigades);
    io.field("units", battle.units);
    io.field("objectives", battle.objectives);
    io.need("turn", battle.turn, {1, 999});
    io.need("step", battle.step, {1, 13});
    io.field("clashes", battle.clashes);
    io.field("heroics", battle.heroics);
    io.field("episodes", battle.episodes);
    io.field("over", battle.over);
    io.field("victor", battle.victor);
    io.field("deeds", battle.deeds, {-99, 99});
    io.field("reported", battle.reported);
}

} // namespace hmr::storage

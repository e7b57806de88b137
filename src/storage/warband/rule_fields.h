#pragma once

#include "rules/warband/warband_rules.h"
#include "storage/form.h"
#include "storage/reader.h"

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Drill> = "militia regular veteran hero";
template <>
inline constexpr std::string_view enumNames<WarWeapon::Kind> = "bow crossbow pistol pistols musket gun";
template <>
inline constexpr std::string_view enumNames<WarTroop::Role> =
    "none husaria streltsi janissary tatar musician gun";

inline void describe(Reader& io, WarWeapon& weapon) {
    describeRow(io, weapon);
    io.need("kind", weapon.kind);
    io.need("range", weapon.range, {1, 99});
    io.need("reload", weapon.reload, {1, 9});
}

inline void describe(Reader& io, WarTroop& troop) {
    describeRow(io, troop);
    io.field("points", troop.points, {0, 999});
    io.need("drill", troop.drill);
    io.field("mounted", troop.mounted);
    io.field("light", troop.light);
    io.field("armoured", troop.armoured);
    io.need("role", troop.role);
    io.field("nation", troop.nation);
    io.field("weapon", troop.weapon);
}

inline void describe(Reader& io, People& people) {
    describeRow(io, people);
    io.field("striking", people.striking, {0, 9});
    io.field("eagle_eye", people.eagleEye, {0, 9});
    io.field("husaria", people.husaria);
    io.field("bardiche", people.bardiche);
    io.field("rerolls", people.rerolls, {0, 9});
    io.field("inspiration", people.inspiration);
}

void describe(auto& io, Is<WarbandFigures> auto& figures) {
    io.need("mounted_pool", figures.mountedPool, {0, 999});
    io.need("foot_pool", figures.footPool, {0, 999});
    io.need("highest_level", figures.highestLevel, {1, 20});
    io.need("most_heroes", figures.mostHeroes, {1, 20});
    io.need("gun_crew", figures.gunCrew, {1, 9});
    io.need("foot_move", figures.footMove, {0, 99});
    io.need("cavalry_move", figures.cavalryMove, {0, 99});
    io.need("light_move", figures.lightMove, {0, 99});
    io.need("hit_needs", figures.hitNeeds, {2, 6});
    io.need("shooting", figures.shooting, {-5, 5});
    io.need("pair_bonus", figures.pairBonus, {0, 5});
    io.need("saves", figures.saves, {2, 6});
    io.need("volley_penalty", figures.volleyPenalty, {0, 5});
    io.need("initiative", figures.initiative, {-5, 5});
    io.need("charge_bonus", figures.chargeBonus, {0, 5});
    io.need("loading_penalties", figures.loadingPenalties, {0, 5});
    io.need("morale", figures.morale, {1, 6});
    io.need("musician", figures.musician, {0, 99});
    io.need("trait_bonus", figures.traitBonus, {0, 5});
    io.need("knockback", figures.knockback, {0, 99});
    io.need("near_janissaries", figures.nearJanissaries, {0, 99});
    io.need("heavy_losses", figures.heavyLosses, {0, 100});
    io.need("unanswered_turns", figures.unansweredTurns, {1, 99});
    io.need("near_miss", figures.nearMiss, {0, 5});
    io.need("fatigue_from", figures.fatigueFrom, {1, 99});
}

} // namespace hmr::storage

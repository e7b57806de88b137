#pragma once

#include "rules/warband/warband.h"
#include "storage/form.h"
#include "storage/warband/rule_fields.h"

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Encounter::Phase> = "movement shooting melee morale";

void describe(auto& io, Is<Squad> auto& squad) {
    io.need("id", squad.id);
    io.need("troop", squad.troop);
    io.need("count", squad.count, {1, 99});
    io.field("weapon", squad.weapon);
    io.field("ranks", squad.ranks, {0, 4});
}

void describe(auto& io, Is<Hero> auto& hero) {
    io.need("id", hero.id);
    io.need("name", hero.name);
    io.field("mounted", hero.mounted);
    io.need("level", hero.level, {1, 20});
    io.field("weapon", hero.weapon);
    io.field("armoured", hero.armoured);
    io.field("squads", hero.squads);
    io.field("officer", hero.officer);
}

void describe(auto& io, Is<Warband> auto& warband) {
    io.need("id", warband.id);
    io.need("name", warband.name);
    io.need("nation", warband.nation);
    io.field("heroes", warband.heroes);
}

void describe(auto& io, Is<Loading> auto& loading) {
    io.field("turns_left", loading.turnsLeft, {0, 9});
    io.field("busy", loading.busy);
}

void describe(auto& io, Is<Party> auto& party) {
    io.need("id", party.id);
    io.field("side", party.side, {0, 1});
    io.need("name", party.name);
    io.field("troop", party.troop);
    io.field("officer", party.officer);
    io.field("hero", party.hero);
    io.need("drill", party.drill);
    io.field("mounted", party.mounted);
    io.field("armoured", party.armoured);
    io.field("weapon", party.weapon);
    io.field("ranks", party.ranks, {0, 4});
    io.need("started", party.started, {1, 999});
    io.field("wounded", party.wounded, {0, 999});
    io.field("dead", party.dead, {0, 999});
    io.field("loads", party.loads);
    io.field("routed", party.routed);
    io.field("engaged", party.engaged);
    io.field("moved", party.moved);
    io.field("charged", party.charged);
    io.field("acted", party.acted);
    io.field("fired", party.fired);
    io.field("under_fire", party.underFire);
    io.field("rolled_fatigue", party.rolledFatigue);
    io.field("caught_loading", party.caughtLoading, {0, 9});
    io.field("tired", party.tired);
    io.field("tiring", party.tiring);
    io.field("unanswered", party.unanswered, {0, 999});
    io.field("tested_losses", party.testedLosses);
    io.field("test", party.test);
    io.field("strikes", party.strikes, {0, 99});
    io.field("keen_shots", party.keenShots, {0, 99});
    io.field("rerolls", party.rerolls, {0, 99});
}

void describe(auto& io, Is<Encounter::Side> auto& side) {
    io.need("name", side.name);
    io.need("nation", side.nation);
}

void describe(auto& io, Is<Encounter> auto& encounter) {
    io.field("sides", encounter.sides);
    io.field("parties", encounter.parties);
    io.field("first", encounter.first, {0, 1});
    io.need("turn", encounter.turn, {1, 999});
    io.need("phase", encounter.phase);
    io.field("no_passing", encounter.noPassing);
}

void describe(auto& io, Is<Warbands> auto& warbands) {
    io.field("lists", warbands.lists);
    io.field("encounter", warbands.encounter);
}

} // namespace hmr::storage

#pragma once

#include "rules/realm/theatre.h"
#include "storage/form.h"

#include <string_view>

namespace hmr::storage {

template <>
inline constexpr std::string_view enumNames<Terrain> = "clear forest marsh hills highlands mountains";
template <>
inline constexpr std::string_view enumNames<Port> = "none sea river";

void describe(auto& io, Is<Area> auto& area) {
    io.need("id", area.id);
    io.field("name", area.name);
    io.field("province", area.province);
    io.field("x", area.x, {-mostOnMap, mostOnMap});
    io.field("y", area.y, {-mostOnMap, mostOnMap});
    io.need("terrain", area.terrain);
    io.field("coast", area.coast);
    io.field("city", area.city);
    io.field("starred", area.starred);
    io.need("port", area.port);
    io.field("fortress", area.fortress);
    io.field("desert", area.desert);
}

void describe(auto& io, Is<Way> auto& way) {
    io.need("from", way.from);
    io.need("to", way.to);
    io.field("river", way.river);
}

void describe(auto& io, Is<Atlas> auto& atlas) {
    io.field("areas", atlas.areas);
    io.field("ways", atlas.ways);
    io.field("picture", atlas.picture);
    io.field("peninsula", atlas.peninsula);
    io.need("picture_width", atlas.pictureWidth, {1, mostOnMap});
}

template <>
inline constexpr std::string_view enumNames<Bane> =
    "poor_cavalry poor_infantry low_population disputed disloyal rebellious wild_geese corrupt brigandage "
    "no_issue small_horses primitive";
template <>
inline constexpr std::string_view enumNames<Branch> =
    "line skirmishers medium_cavalry heavy_cavalry light_cavalry battery naval_battery sappers pioneers";
template <>
inline constexpr std::string_view enumNames<Calibre> = "mortars very_light light field heavy siege";
template <>
inline constexpr std::string_view enumNames<Levy> = "bought militia dowry wild_geese";
template <>
inline constexpr std::string_view enumNames<Footing> = "peace allied war";
template <>
inline constexpr std::string_view enumNames<Earthwork> = "trench field_works redoubt";

void describe(auto& io, Is<Endowment> auto& endowment) {
    io.field("boon", endowment.boon);
    io.field("bane", endowment.bane);
}

void describe(auto& io, Is<Province> auto& province) {
    io.need("id", province.id);
    io.field("name", province.name);
    io.field("realm", province.realm);
    io.field("general", province.general);
    io.field("governor", province.governor);
    io.field("endowments", province.endowments);
    io.field("border", province.border);
    io.field("rebels", province.rebels, {0, mostInTally});
    io.field("rebel_wins", province.rebelWins, {0, mostInTally});
    io.field("rolled_revolt", province.rolledRevolt);
    io.field("rebels_fought", province.rebelsFought);
    io.field("cheated", province.cheated);
}

void describe(auto& io, Is<Realm> auto& realm) {
    io.need("id", realm.id);
    io.field("name", realm.name);
    io.field("colour", realm.colour, {0, realmColours - 1});
    io.field("dignity", realm.dignity);
    io.field("sovereign", realm.sovereign);
    io.field("style", realm.style);
    io.field("female", realm.female);
    io.field("consort", realm.consort);
    io.field("capital", realm.capital);
    io.field("invaded_at", realm.invadedAt);
    io.field("called_militia", realm.calledMilitia);
    io.field("treaty_breaker", realm.treatyBreaker);
}

void describe(auto& io, Is<Corps> auto& corps) {
    io.need("id", corps.id);
    io.need("realm", corps.realm);
    io.field("name", corps.name);
    io.field("home", corps.home);
    io.need("branch", corps.branch);
    io.need("levy", corps.levy);
    io.need("morale", corps.morale, {4, 7});
    io.need("strength", corps.strength, {1, 9});
    io.field("lost", corps.lost, {0, mostInTally});
    io.need("calibre", corps.calibre);
    io.field("guns", corps.guns);
    io.field("shock", corps.shock);
    io.field("poorly_trained", corps.poorlyTrained);
    io.field("no_elites", corps.noElites);
    io.field("detachable", corps.detachable);
    io.field("lances", corps.lances);
    io.field("skirmish_only", corps.skirmishOnly);
    io.field("horse", corps.horse);
    io.field("reserve", corps.reserve);
    io.field("foreign", corps.foreign);
    io.field("policing", corps.policing);
    io.field("army", corps.army);
    io.field("ship", corps.ship);
    io.field("digging", corps.digging);
    io.field("caught", corps.caught);
    io.field("built", corps.built);
    io.field("captured", corps.captured);
}

void describe(auto& io, Is<Ship> auto& ship) {
    io.need("id", ship.id);
    io.need("realm", ship.realm);
    io.field("name", ship.name);
    io.field("home", ship.home);
    io.need("masts", ship.masts, {1, 5});
    io.field("landed", ship.landed, {0, mostInTally});
    io.field("area", ship.area);
    io.field("sailors_lost", ship.sailorsLost, {0, mostInTally});
    io.field("hull", ship.hull, {0, mostInTally});
    io.field("rigging", ship.rigging, {0, mostInTally});
    io.field("silenced", ship.silenced, {0, mostInTally});
    io.field("crossed", ship.crossed);
    io.field("struck", ship.struck);
}

void describe(auto& io, Is<Leader> auto& leader) {
    io.field("city", leader.city);
    io.field("province", leader.province);
}

void describe(auto& io, Is<FieldArmy> auto& army) {
    io.need("id", army.id);
    io.need("realm", army.realm);
    io.field("name", army.name);
    io.need("area", army.area);
    io.field("leader", army.leader);
    io.need("began", army.began);
    io.field("marches", army.marches, {0, mostInTally});
    io.field("die", army.die, {1, 6});
    io.field("cut_off", army.cutOff);
    io.field("hungry", army.hungry);
    io.field("works", army.works, {0, mostInTally});
    io.field("bridging", army.bridging);
    io.field("officer", army.officer);
}

void describe(auto& io, Is<Family> auto& family) {
    io.need("id", family.id);
    io.field("officer", family.officer);
    io.field("daughter", family.daughter);
    io.field("grade", family.grade, {2, 4});
    io.field("precedence", family.precedence, {0, mostInLongTally});
}

void describe(auto& io, Is<Marriage> auto& marriage) {
    io.need("id", marriage.id);
    io.need("groom", marriage.groom);
    io.need("from", marriage.from);
    io.field("to", marriage.to);
    io.field("dowry", marriage.dowry);
    io.field("treaty", marriage.treaty);
    io.field("sealed", marriage.sealed);
    io.field("broken", marriage.broken);
}

void describe(auto& io, Is<Pact> auto& pact) {
    io.need("first", pact.first);
    io.need("second", pact.second);
    io.need("footing", pact.footing);
}

void describe(auto& io, Is<Siege> auto& siege) {
    io.need("id", siege.id);
    io.need("besieger", siege.besieger);
    io.field("days", siege.days, {0, mostInLongTally});
    io.field("days_this_week", siege.daysThisWeek, {0, mostInTally});
    io.field("fought_today", siege.foughtToday);
    io.need("building", siege.building);
    io.field("works", siege.works, {0, mostInLongTally});
    io.field("redoubt_hits", siege.redoubtHits, {0, mostInTally});
    io.need("wall", siege.wall, {0, mostInTally});
    io.field("wall_hits", siege.wallHits, {0, mostInTally});
    io.field("mending", siege.mending, {0, mostInLongTally});
}

void describe(auto& io, Is<FieldPlan> auto& plan) {
    io.need("id", plan.id);
    io.need("villages", plan.villages, {1, 6});
    io.field("passes", plan.passes, {1, 99});
    io.field("seed", plan.seed, {0, mostInTally});
}

void describe(auto& io, Is<Meeting> auto& meeting) {
    io.need("id", meeting.id);
    io.need("first", meeting.first);
    io.need("second", meeting.second);
    io.field("battle", meeting.battle);
    io.field("skirmish", meeting.skirmish);
    io.field("victor", meeting.victor, {0, 1});
    io.field("losses", meeting.losses, {0, 100});
}

void describe(auto& io, Is<Theatre> auto& theatre) {
    io.field("atlas", theatre.atlas);
    io.field("provinces", theatre.provinces);
    io.field("realms", theatre.realms);
    io.field("corps", theatre.corps);
    io.field("ships", theatre.ships);
    io.field("armies", theatre.armies);
    io.field("families", theatre.families);
    io.field("marriages", theatre.marriages);
    io.field("pacts", theatre.pacts);
    io.field("sieges", theatre.sieges);
    io.field("plans", theatre.plans);
    io.field("crossed", theatre.crossed);
    io.field("bridged", theatre.bridged);
    io.field("fought", theatre.fought);
    io.field("week_began", theatre.weekBegan);
    io.field("meetings", theatre.meetings);
    io.field("last_battle", theatre.lastBattle);
    io.need("week", theatre.week, {1, mostInLongTally});
}

} // namespace hmr::storage

#pragma once

#include "rules/realm/realm_rules.h"
#include "storage/form.h"
#include "storage/reader.h"

namespace hmr::storage {

inline void describe(Reader& io, Boon& boon) {
    describeRow(io, boon);
    io.field("troops", boon.troops, {0, 500});
    io.field("artillery", boon.artillery, {0, 500});
    io.field("guards", boon.guards, {0, 99});
    io.field("skirmishers", boon.skirmishers);
    io.field("light_cavalry", boon.lightCavalry);
    io.field("fortress", boon.fortress);
}

inline void describe(Reader& io, Dignity& dignity) {
    describeRow(io, dignity);
    io.need("least_provinces", dignity.leastProvinces, {1, 9999});
    io.need("most_provinces", dignity.mostProvinces, {1, 9999});
    io.field("lord", dignity.lord);
    io.field("lady", dignity.lady);
    io.field("consort", dignity.consort);
    io.field("peers", dignity.peers);
}

void describe(auto& io, Is<RealmFigures> auto& figures) {
    io.need("province_points", figures.provincePoints, {0, 999});
    io.need("small_points", figures.smallPoints, {0, 999});
    io.need("city_points", figures.cityPoints, {0, 999});
    io.need("small_areas", figures.smallAreas, {0, 99});
    io.need("border_share", figures.borderShare, {0, 100});
    io.need("low_population", figures.lowPopulation, {0, 100});
    io.need("primitive_industry", figures.primitiveIndustry, {0, 100});
    io.need("revolt_needs", figures.revoltNeeds, {1, 7});
    io.need("corrupt_up_to", figures.corruptUpTo, {0, 6});
    io.need("wild_geese", figures.wildGeese, {1, 7});
    io.need("battalion_cost", figures.battalionCost, {0, 4});
    io.need("skirmisher_cost", figures.skirmisherCost, {0, 4});
    io.need("light_cavalry_cost", figures.lightCavalryCost, {0, 4});
    io.need("discounts", figures.discounts, {0, 9});
    io.need("battalion_guns", figures.battalionGuns, {0, 99});
    io.need("elite_share", figures.eliteShare, {1, 99});
    io.need("cavalry_cost", figures.cavalryCost, {0, 99});
    io.need("artillery_cost", figures.artilleryCost, {0, 99});
    io.need("calibre_cost", figures.calibreCost, {-9, 99});
    io.need("option_cost", figures.optionCost, {-9, 99});
    io.need("engineer_premium", figures.engineerPremium, {0, 99});
    io.need("naval_premium", figures.navalPremium, {0, 99});
    io.need("reserve_shares", figures.reserveShares, {1, 9});
    io.need("militia_dice", figures.militiaDice, {0, 5});
    io.need("militia", figures.militia, {1, 7});
    io.need("port_masts", figures.portMasts, {0, 9});
    io.need("river_masts", figures.riverMasts, {1, 5});
    io.need("per_mast", figures.perMast, {1, 9});
    io.need("masts_per_marine", figures.mastsPerMarine, {1, 9});
    io.need("timbers", figures.timbers, {1, 99});
    io.need("ship_hits", figures.shipHits, {0, 6});
    io.need("exhaustion", figures.exhaustion, {1, 100});
    io.need("crossed_t", figures.crossedT, {0, 4});
    io.need("dowry", figures.dowry, {1, 7});
    io.need("loyalty", figures.loyalty, {-4, 4});
    io.need("broken_treaty", figures.brokenTreaty, {0, 9});
    io.need("siege_days", figures.siegeDays, {1, 99});
    io.need("fight_dice", figures.fightDice, {1, 9});
    io.need("digging", figures.digging, {0, 9});
    io.need("points_per_inch", figures.pointsPerInch, {1, 99});
    io.need("mending", figures.mending, {1, 999});
    io.need("hits_to_breach", figures.hitsToBreach, {1, 99});
    io.need("embrasures", figures.embrasures, {1, 99});
    io.need("engineers_works", figures.engineersWorks, {0, 99});
    io.need("march_needs", figures.marchNeeds, {1, 7});
    io.need("table", figures.table, {24, 240});
    io.need("pass_dice", figures.passDice, {1, 9});
}

} // namespace hmr::storage

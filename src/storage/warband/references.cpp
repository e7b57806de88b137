#include "storage/checker.h"

#include <string>

namespace hmr::storage {

void checkWarbands(Checker& check, const Warbands& warbands, const WarbandRules& rules) {
    check.eachOnce(warbands.lists, "warbands.lists", [&](const Warband& warband, const std::string& list) {
        check.known(rules.peoples, warband.nation, list + ".nation");
        check.eachOnce(warband.heroes, list + ".heroes", [&](const Hero& hero, const std::string& at) {
            check.known(rules.weapons, hero.weapon, at + ".weapon");
            check.eachOnce(hero.squads, at + ".squads", [&](const Squad& squad, const std::string& place) {
                check.known(rules.troops, squad.troop, place + ".troop");
                check.known(rules.weapons, squad.weapon, place + ".weapon");
            });
        });
    });
    if (const auto& encounter = warbands.encounter) {
        check.require(encounter->sides.size() == 2, "warbands.encounter.sides", "expected two sides");
        for (const Encounter::Side& side : encounter->sides) {
            check.known(rules.peoples, side.nation, "warbands.encounter.sides");
        }
        check.eachOnce(encounter->parties, "warbands.encounter.parties",
                       [&](const Party& party, const std::string& place) {
                           check.known(rules.troops, party.troop, place + ".troop");
                           check.known(rules.weapons, party.weapon, place + ".weapon");
                           check.among(encounter->parties, party.engaged, place + ".engaged");
                           check.require(party.engaged != party.id, place + ".engaged",
                                         "it cannot fight itself");
                           check.require(party.loads.empty() != party.weapon.has_value(), place + ".loads",
                                         "expected a load if it has a weapon, and none if not");
                           check.require(party.wounded + party.dead <= party.started, place,
                                         "more have fallen than it started with");
                       });
    }
}

void checkTables(Checker& check, const WarbandRules& rules) {
    for (const WarTroop& troop : rules.troops) {
        check.known(rules.peoples, troop.nation, placeOf("warband_troops", troop) + ".nation");
        check.known(rules.weapons, troop.weapon, placeOf("warband_troops", troop) + ".weapon");
    }
}

} // namespace hmr::storage


#include "rules/battle/units.h"
#include "storage/checker.h"

#include <string>
#include <utility>

namespace hmr::storage {

void checkBattles(Checker& check, const std::vector<Battle>& battles, const BattleRules& rules) {
    check.eachOnce(battles, "battles", [&](const Battle& battle, const std::string& at) {
        check.eachOnce(battle.brigades, at + ".brigades");
        check.eachOnce(battle.objectives, at + ".objectives");
        check.eachOnce(battle.units, at + ".units", [&](const Unit& unit, const std::string& place) {
            check.among(battle.brigades, unit.brigade, place + ".brigade");
            check.among(battle.units, unit.mixte, place + ".mixte");
            check.known(rules.powers, unit.power, place + ".power");
            check.require(unit.hits <= unit.figures, place + ".hits", "more hits than figures");
            check.require(contains(ordersFor(unit.kind), unit.order), place + ".order",
                          "this kind of unit has no such formation");
        });
        check.each(
            battle.clashes, at + ".clashes",
            [](const Clash& clash) { return std::pair(clash.attacker, clash.defender); },
            [&](const Clash& clash, const std::string& place) {
                check.among(battle.units, clash.attacker, place + ".attacker");
                check.among(battle.units, clash.defender, place + ".defender");
            });
        for (const Episode& episode : battle.episodes) {
            check.among(battle.units, episode.unit, at + ".episodes");
        }
    });
}

} // namespace hmr::storage

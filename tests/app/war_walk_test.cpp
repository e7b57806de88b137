#include "app/walk.h"
#include "rules/commands/battles.h"
#include "rules/commands/warbands.h"
#include "rules/warband/lists.h"

#include <vector>

namespace hmr::app {

Command randomBattleEdit(const Campaign& campaign, DiceSource& dice) {
    if (campaign.battles->empty()) {
        return addBattle(BattleId::random());
    }
    const Battle& battle = campaign.battles->back();
    if (countOf(battle.units) < 6) {
        return editBattle(
            battle.id, "add units",
            [ids = std::vector{UnitId::random(), UnitId::random(), UnitId::random(), UnitId::random(),
                               UnitId::random()},
             brigade = battle.brigades.at(battle.units.empty() ? 0 : 1).id,
             power = dice.pick(campaign.rules->battle.powers).id, horse = allUnitKinds.at(1 + dice.below(3)),
             guns = allUnitKinds.at(4 + dice.below(3))](Battle& changed, const BattleRules& tables) {
                addUnit(changed, ids[0], brigade, UnitKind::Infantry, tables);
                setPower(changed.units.back(), power, tables);
                // Ordre mixte takes three battalions.
                for (std::size_t more = 3; more < ids.size() && changed.units.size() < 3; ++more) {
                    addUnit(changed, ids[more], brigade, UnitKind::Infantry, tables);
                }
                addUnit(changed, ids[1], brigade, horse, tables);
                addUnit(changed, ids[2], brigade, guns, tables);
                changed.units.back().unsupported = true;
                changed.objectives.push_back({{ids[0].bits}, "The bridge"});
            });
    }
    for (const Episode& episode : battle.episodes) {
        if (const Skirmish* open = findById(campaign.skirmishes->all, episode.skirmish);
            open != nullptr && !open->ending) {
            return {"win a skirmish", [id = open->id](Campaign& changed, Context&) {
                        changed.skirmishes.edit([&](Skirmishes& all) {
                            Skirmish& won = byId(all.all, id);
                            won.stage = Skirmish::Stage::Decided;
                            won.ending = Ending::Victory;
                        });
                    }};
        }
    }
    const UnitId id = dice.pick(battle.units).id;
    switch (dice.below(20)) {
    case 0: return addBattle(BattleId::random(), battle.id);
    case 1:
        return editBattle(battle.id, "remove",
                          [id](Battle& changed, const BattleRules&) { removeUnit(changed, id); });
    default:
        return editBattle(battle.id, "resize",
                          [id, figures = 1 + dice.below(24)](Battle& changed, const BattleRules&) {
                              setFigures(byId(changed.units, id), figures);
                          });
    }
}

Command randomWarbandEdit(const Campaign& campaign, DiceSource& dice) {
    const WarbandRules& tables = campaign.rules->warband;
    const std::vector<Warband>& lists = campaign.warbands->lists;
    std::vector<Squad> squads;
    for (const WarTroopId& troop :
         {WarTroopId{"regular"}, dice.pick(tables.troops).id, dice.pick(tables.troops).id}) {
        Squad& squad = squads.emplace_back(newSquad(SquadId::random(), troop, tables));
        squad.count = 1 + dice.below(9);
        squad.ranks = dice.below(4);
    }
    const WarbandId id = lists.size() < 2 ? WarbandId::random() : dice.pick(lists).id;
    const Command edit =
        editWarband(id, "edit", [squads, nation = dice.pick(tables.peoples).id](Warband& warband) {
            warband.nation = nation;
            warband.heroes.front().squads = squads;
        });
    return lists.size() >= 2 ? edit : Command{"new warband", [id, edit](Campaign& changed, Context& context) {
                                                  addWarband(id).apply(changed, context);
                                                  edit.apply(changed, context);
                                              }};
}

} // namespace hmr::app

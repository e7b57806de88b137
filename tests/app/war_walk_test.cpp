#include "app/walk.h"
#include "rules/battle/heroics.h"
#include "rules/battle/manoeuvre.h"
#include "rules/battle/sequence.h"
#include "rules/campaign/battle_commands.h"
#include "rules/campaign/warband_commands.h"
#include "rules/warband/fighting.h"
#include "rules/warband/lists.h"
#include "rules/warband/loading.h"
#include "rules/warband/nerve.h"
#include "rules/warband/turn.h"
#include "support/catch.h"

#include <cstdint>
#include <functional>
#include <vector>

namespace hmr::app {

namespace {

std::function<void(const BattleDraft&)> randomBattleRule(const BattleView& view, DiceSource& dice) {
    const Battle& battle = view.battle;
    if (countOf(battle.units) < 8) {
        return [id = UnitId::random(), brigade = dice.pick(battle.brigades).id,
                kind = dice.below(2) == 0 ? UnitKind::Infantry : dice.pick(allUnitKinds),
                power = dice.pick(view.rules.powers).id](const BattleDraft& draft) {
            addUnit(draft, id, brigade, kind);
            setPower(draft.unit(id), power, draft.rules);
            draft.unit(id).unsupported = true;
        };
    }
    const Unit& unit = dice.pick(battle.units);
    const UnitId id = unit.id;
    const auto tasks = tasksOf(view);
    const auto heroics = heroicsOf(view);
    switch (const int pick = dice.below(20); pick) {
    case 0: return [id](const BattleDraft& draft) { removeUnit(draft, id); };
    case 1: return [id](const BattleDraft& draft) { formMixte(draft, id); };
    case 2: return [id, inches = dice.below(12)](const BattleDraft& draft) { moveUnit(draft, id, inches); };
    case 3:
        return [id, order = Order(dice.pick(ordersFor(unit.kind)))](const BattleDraft& draft) {
            changeOrder(draft, id, order);
        };
    case 4: return [id](const BattleDraft& draft) { crossRoughGround(draft, id); };
    case 5:
    case 6:
    case 7: return [id](const BattleDraft& draft) { declareCharge(draft, id); };
    default:
        if (pick < 10 && !heroics.empty()) {
            return [heroic = dice.pick(heroics)](const BattleDraft& draft) { attempt(draft, heroic); };
        }
        if (pick < 17 && !tasks.empty()) {
            return [task = dice.pick(tasks)](const BattleDraft& draft) { perform(draft, task); };
        }
        return [](const BattleDraft& draft) { nextStep(draft, true); };
    }
}

std::function<void(const WarbandDraft&)> randomEncounterRule(const EncounterView& view, DiceSource& dice) {
    const SquadId id = dice.pick(view.encounter.parties).id;
    const auto tasks = tasksOf(view);
    switch (const int pick = dice.below(16); pick) {
    case 0: return [id, lone = SquadId::random()](const WarbandDraft& draft) { detachOne(draft, id, lone); };
    case 1: return [id](const WarbandDraft& draft) { passForward(draft, id); };
    case 2: return [id](const WarbandDraft& draft) { setMoved(draft, id, true); };
    case 3: return [id](const WarbandDraft& draft) { testMorale(draft, id); };
    case 4:
        return [id, wounded = dice.below(3), dead = dice.below(3)](const WarbandDraft& draft) {
            setLosses(draft, id, wounded, dead);
        };
    case 5: return [id](const WarbandDraft& draft) { charge(draft, id); };
    default:
        if (pick < 13 && !tasks.empty()) {
            return [task = dice.pick(tasks)](const WarbandDraft& draft) { perform(draft, task); };
        }
        return nextPhase;
    }
}

} // namespace

Command randomBattleCommand(const Campaign& campaign, DiceSource& dice) {
    if (campaign.battles->empty()) {
        return addBattle(BattleId::random());
    }
    const Battle& battle = campaign.battles->back();
    switch (dice.below(70)) {
    case 0: return addBattle(BattleId::random(), battle.id);
    case 1: return endBattle(battle.id, dice.pick(allHosts), NoteId::random());
    case 2:
        return openEpisode(battle.id, battle.units.empty() ? UnitId{} : dice.pick(battle.units).id,
                           SkirmishId::random());
    default:
        return recklessly(inBattle(battle.id, "order", randomBattleRule(battleOf(campaign, battle.id), dice)),
                          dice);
    }
}

Command randomWarbandCommand(const Campaign& campaign, DiceSource& dice) {
    const std::vector<Warband>& lists = campaign.warbands->lists;
    const WarbandRules& tables = campaign.rules->warband;
    if (campaign.warbands->encounter) {
        return dice.below(40) == 0
                   ? endEncounter(dice.below(2), NoteId::random())
                   : recklessly(inEncounter("order", randomEncounterRule(encounterOf(campaign), dice)), dice);
    }
    if (lists.size() < 2) {
        return addWarband(WarbandId::random());
    }
    if (dice.below(8) == 0) {
        return recklessly(beginEncounter(lists[0].id, lists[1].id), dice);
    }
    Squad squad = newSquad(SquadId::random(), dice.pick(tables.troops).id, tables);
    squad.count = 1 + dice.below(9);
    squad.ranks = dice.below(4);
    return editWarband(dice.pick(lists).id, "edit",
                       [squad, nation = dice.pick(tables.peoples).id](Warband& warband) {
                           warband.nation = nation;
                           warband.heroes.front().squads.push_back(squad);
                       });
}

namespace {

TEST_CASE("Random battles resume the same from any step, and undo to the same bytes") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        walk(seed, 130, randomBattleCommand);
    }
}

TEST_CASE("Random encounters resume the same from any step, and undo to the same bytes") {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        walk(seed, 110, randomWarbandCommand);
    }
}

} // namespace

} // namespace hmr::app

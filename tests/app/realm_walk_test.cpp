#include "app/walk.h"
#include "rules/campaign/realm_commands.h"
#include "rules/realm/field_plan.h"
#include "rules/realm/marches.h"
#include "rules/realm/marriages.h"
#include "rules/realm/nobility.h"
#include "rules/realm/prices.h"
#include "rules/realm/ships.h"
#include "rules/realm/sieges.h"
#include "rules/realm/wars.h"
#include "storage/campaign/rulebook_file.h"
#include "support/catch.h"

#include <array>

namespace hmr::app {
namespace {

using RealmRule = std::function<void(const Cabinet&)>;

RealmRule randomArmyRule(const RealmScene& scene, DiceSource& dice) {
    const FieldArmy& army = dice.pick(scene.theatre.armies);
    const FieldArmyId id = army.id;
    const auto neighbours = neighboursOf(scene.atlas(), army.area);
    if (const int pick = dice.below(9); pick < 4 || neighbours.empty()) {
        return [id, rule = dice.pick(std::array{&laySiege, &digIn, &beginBridge, &gather})](
                   const Cabinet& cabinet) { rule(cabinet, id); };
    }
    if (!scene.theatre.sieges.empty() && dice.below(3) == 0) {
        return [at = dice.pick(scene.theatre.sieges).id, pick = dice.below(5)](const Cabinet& cabinet) {
            pick < 3 ? fightAtSiege(cabinet, at, static_cast<SiegeFight>(pick))
                     : endSiege(cabinet, at, pick == 3);
        };
    }
    return [id, to = dice.pick(neighbours)->id](const Cabinet& cabinet) { march(cabinet, id, to); };
}

RealmRule randomRealmRule(const RealmScene& scene, DiceSource& dice) {
    const Theatre& theatre = scene.theatre;
    const RealmId realm = dice.pick(theatre.realms).id;
    const RealmId other = dice.pick(theatre.realms).id;
    const ProvinceId province = theatre.provinces.at(dice.below(5)).id;
    const AreaId area = scene.atlas().areas.at(dice.below(15)).id;
    const AreaId there = dice.pick(scene.atlas().areas).id;
    const std::vector<RealmRule> rules{
        [=](const Cabinet& cabinet) { cede(cabinet, province, realm); },
        [=, boon = dice.pick(scene.rules.boons).id](const Cabinet& cabinet) {
            takeBoon(cabinet, province, boon);
        },
        [=, id = CorpsId::random(), branch = dice.pick(allBranches)](const Cabinet& cabinet) {
            cede(cabinet, province, realm);
            buyCorps(cabinet, id, province, branch);
        },
        [=, id = FieldArmyId::random()](const Cabinet& cabinet) {
            formArmy(cabinet, id, realm, area);
            gather(cabinet, id);
        },
        [=, footing = dice.below(3) == 0 ? Footing::Allied : Footing::War](const Cabinet& cabinet) {
            setFooting(cabinet, realm, other, footing);
        },
        [=](const Cabinet& cabinet) {
            setGrade(cabinet, area, 3);
            propose(cabinet, area, there);
        },
        [=, id = ShipId::random()](const Cabinet& cabinet) {
            cabinet.theatre.ships.push_back(newShip(cabinet.scene(), id, cabinet.province(province), 2));
            hitShip(cabinet, id, 3);
        },
        [=](const Cabinet& cabinet) { planField(cabinet, there); },
        [=](const Cabinet& cabinet) { raiseGeese(cabinet, realm, other); },
        nextWeek};
    if (dice.below(60) == 0) {
        return [=](const Cabinet& cabinet) {
            eraseById(cabinet.theatre.realms, realm);
            cabinet.tidy();
        };
    }
    return !theatre.armies.empty() && dice.below(3) == 0 ? randomArmyRule(scene, dice) : dice.pick(rules);
}

} // namespace

Command randomRealmCommand(const Campaign& campaign, DiceSource& dice) {
    const RealmScene scene = theatreOf(campaign);
    if (scene.atlas().areas.size() < 20) {
        return inCabinet("map", [](const Cabinet& cabinet) { cabinet.theatre = storage::iberianTheatre(); });
    }
    if (scene.theatre.realms.size() < 3) {
        return inCabinet("realm", [id = RealmId::random()](const Cabinet& cabinet) {
            cabinet.theatre.realms.push_back(newRealm(cabinet.scene(), id));
        });
    }
    realmPapers(campaign);
    battlefieldPapers(campaign);
    if (const auto tasks = tasksOf(scene); !tasks.empty() && dice.below(5) == 0) {
        return recklessly(realmTask(dice.pick(tasks), NoteId::random()), dice);
    }
    if (dice.below(25) == 0) {
        return editAtlas(
            "erase", [id = dice.pick(scene.atlas().areas).id](Atlas& atlas) { eraseById(atlas.areas, id); });
    }
    return recklessly(inCabinet("rule", randomRealmRule(scene, dice)), dice);
}

namespace {

TEST_CASE("Random realm campaigns resume the same from any step, and undo to the same bytes") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        walk(seed, 150, randomRealmCommand);
    }
}

} // namespace

} // namespace hmr::app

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

using RealmRule = std::function<void(const RealmDraft&)>;

RealmRule randomArmyRule(const RealmView& view, DiceSource& dice) {
    const FieldArmy& army = dice.pick(view.theatre.armies);
    const FieldArmyId id = army.id;
    const auto neighbours = neighboursOf(view.atlas(), army.area);
    if (const int pick = dice.below(9); pick < 4 || neighbours.empty()) {
        return [id, rule = dice.pick(std::array{&laySiege, &digIn, &beginBridge, &gather})](
                   const RealmDraft& draft) { rule(draft, id); };
    }
    if (!view.theatre.sieges.empty() && dice.below(3) == 0) {
        return [at = dice.pick(view.theatre.sieges).id, pick = dice.below(5)](const RealmDraft& draft) {
            pick < 3 ? fightAtSiege(draft, at, static_cast<SiegeFight>(pick))
                     : endSiege(draft, at, pick == 3);
        };
    }
    return [id, to = dice.pick(neighbours)->id](const RealmDraft& draft) { march(draft, id, to); };
}

RealmRule randomRealmRule(const RealmView& view, DiceSource& dice) {
    const Theatre& theatre = view.theatre;
    const RealmId realm = dice.pick(theatre.realms).id;
    const RealmId other = dice.pick(theatre.realms).id;
    const ProvinceId province = theatre.provinces.at(dice.below(5)).id;
    const AreaId area = view.atlas().areas.at(dice.below(15)).id;
    const AreaId there = dice.pick(view.atlas().areas).id;
    const std::vector<RealmRule> rules{
        [=](const RealmDraft& draft) { cede(draft, province, realm); },
        [=, boon = dice.pick(view.rules.boons).id](const RealmDraft& draft) {
            takeBoon(draft, province, boon);
        },
        [=, id = CorpsId::random(), branch = dice.pick(allBranches)](const RealmDraft& draft) {
            cede(draft, province, realm);
            buyCorps(draft, id, province, branch);
        },
        [=, id = FieldArmyId::random()](const RealmDraft& draft) {
            formArmy(draft, id, realm, area);
            gather(draft, id);
        },
        [=, footing = dice.below(3) == 0 ? Footing::Allied : Footing::War](const RealmDraft& draft) {
            setFooting(draft, realm, other, footing);
        },
        [=](const RealmDraft& draft) {
            setGrade(draft, area, 3);
            propose(draft, area, there);
        },
        [=, id = ShipId::random()](const RealmDraft& draft) {
            draft.theatre.ships.push_back(newShip(draft.view(), id, draft.province(province), 2));
            hitShip(draft, id, 3);
        },
        [=](const RealmDraft& draft) { planField(draft, there); },
        [=](const RealmDraft& draft) { raiseGeese(draft, realm, other); },
        nextWeek};
    if (dice.below(60) == 0) {
        return [=](const RealmDraft& draft) {
            eraseById(draft.theatre.realms, realm);
            draft.tidy();
        };
    }
    return !theatre.armies.empty() && dice.below(3) == 0 ? randomArmyRule(view, dice) : dice.pick(rules);
}

} // namespace

Command randomRealmCommand(const Campaign& campaign, DiceSource& dice) {
    const RealmView view = theatreOf(campaign);
    if (view.atlas().areas.size() < 20) {
        return inRealms("map", [](const RealmDraft& draft) { draft.theatre = storage::iberianTheatre(); });
    }
    if (view.theatre.realms.size() < 3) {
        return inRealms("realm", [id = RealmId::random()](const RealmDraft& draft) {
            draft.theatre.realms.push_back(newRealm(draft.view(), id));
        });
    }
    realmPapers(campaign);
    battlefieldPapers(campaign);
    if (const auto tasks = tasksOf(view); !tasks.empty() && dice.below(5) == 0) {
        return recklessly(realmTask(dice.pick(tasks), NoteId::random()), dice);
    }
    if (dice.below(25) == 0) {
        return editAtlas(
            "erase", [id = dice.pick(view.atlas().areas).id](Atlas& atlas) { eraseById(atlas.areas, id); });
    }
    return recklessly(inRealms("rule", randomRealmRule(view, dice)), dice);
}

namespace {

TEST_CASE("Random realm campaigns resume the same from any step, and undo to the same bytes") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        walk(seed, 150, randomRealmCommand);
    }
}

} // namespace

} // namespace hmr::app

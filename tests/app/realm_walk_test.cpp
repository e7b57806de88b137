#include "app/walk.h"
#include "rules/commands/realms.h"
#include "rules/papers/papers.h"
#include "rules/realm/prices.h"
#include "rules/realm/stations.h"
#include "rules/realm/wars.h"
#include "storage/campaign/rulebook_file.h"

#include <algorithm>

namespace hmr::app {
namespace {

/// Sets up two realms at war in the north-west of Iberia, each with several disadvantages. Their armies meet
/// at a fortress, and one of them is hungry.
void setUpWar(const RealmDraft& draft) {
    draft.theatre = storage::iberianTheatre();
    std::vector<Province>& provinces = draft.theatre.provinces;
    provinces.resize(4);
    draft.theatre.atlas.edit([&](Atlas& atlas) {
        std::erase_if(atlas.areas,
                      [&](const Area& area) { return draft.view().province(area.province) == nullptr; });
    });
    draft.theatre.realms = {{RealmId::random(), "North"}, {RealmId::random(), "South"}};
    const std::vector<Realm>& realms = draft.theatre.realms;
    draft.tidy();
    for (const int side : {0, 1}) {
        Province& home = provinces.at(side);
        cede(draft, home.id, realms[side].id);
        for (const Bane bane : {side == 0 ? Bane::Disputed : Bane::Rebellious, Bane::WildGeese, Bane::Corrupt,
                                Bane::Brigandage}) {
            home.endowments.push_back({std::nullopt, bane});
        }
        FieldArmy& army = formArmy(draft, FieldArmyId::random(), realms[side].id, realms[0].capital.value());
        army.cutOff = army.hungry = side == 1;
        for (const Branch branch : {Branch::Line, Branch::Battery, Branch::LightCavalry}) {
            draft.theatre.corps.push_back(
                {.id = CorpsId::random(),
                 .realm = army.realm,
                 .home = home.id,
                 .branch = branch,
                 .army = branch == Branch::Line ? std::optional(army.id) : std::nullopt});
        }
    }
    provinces[1].rebels = 2;
    setFooting(draft, realms[0].id, realms[1].id, Footing::War);
    draft.realm(realms[0].id).invadedAt = realms[0].capital;
}

} // namespace

Command randomRealmEdit(const Campaign& campaign, DiceSource& dice) {
    const Theatre& theatre = *campaign.theatre;
    if (theatre.realms.size() < 2 || theatre.atlas->areas.size() < 4 || dice.below(20) == 0) {
        return inRealms("a war", setUpWar);
    }
    realmPapers(campaign);
    battlefieldPapers(campaign);
    const AreaId area = dice.pick(theatre.atlas->areas).id;
    switch (dice.below(30)) {
    case 0:
        return pruneTheatre("erase", [id = dice.pick(theatre.realms).id](Theatre& changed) {
            eraseById(changed.realms, id);
        });
    case 1: return editAtlas("erase", [area](Atlas& atlas) { eraseById(atlas.areas, area); });
    case 2: return addRealm(RealmId::random());
    default: break;
    }
    if (dice.below(2) == 0) {
        return nameInFamily(area, &Family::daughter, "Ann");
    }
    return editAtlas("link", [area, other = dice.pick(theatre.atlas->areas).id, river = dice.below(2) == 0](
                                 Atlas& atlas) { toggleWay(atlas, area, other, river); });
}

} // namespace hmr::app

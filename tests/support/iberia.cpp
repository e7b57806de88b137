#include "support/iberia.h"

#include "rules/realm/nobility.h"
#include "rules/realm/provinces.h"
#include "rules/realm/stations.h"
#include "rules/realm/wars.h"
#include "storage/campaign/rulebook_file.h"

#include <algorithm>
#include <stdexcept>

namespace hmr {

Iberia::Iberia() {
    order([](const RealmDraft& draft) { draft.theatre = storage::iberianTheatre(); });
    order([&](const RealmDraft& draft) {
        draft.theatre.realms = {{portugal, "Portugal"}, {spain, "Spain"}};
        for (const char* name : {"Estremadura", "Beira", "Alentejo"}) {
            cede(draft, province(name).id, portugal);
        }
        for (const char* name : {"New Castile", "Extremadura", "Leon", "Andalusia"}) {
            cede(draft, province(name).id, spain);
        }
    });
}

const Area& Iberia::area(const std::string& name) const {
    const std::vector<Area>& areas = view().atlas().areas;
    return areas.at(std::ranges::find(areas, name, &Area::name) - areas.begin());
}

const Province& Iberia::province(const std::string& name) const {
    const std::vector<Province>& provinces = view().theatre.provinces;
    return provinces.at(std::ranges::find(provinces, name, &Province::name) - provinces.begin());
}

CorpsId Iberia::raise(const std::string& home, Corps corps) {
    corps.id = CorpsId::random();
    corps.home = province(home).id;
    corps.realm = province(home).realm.value();
    order([&](const RealmDraft& draft) { draft.theatre.corps.push_back(corps); });
    return corps.id;
}

FieldArmyId Iberia::field(RealmId realm, const std::string& at) {
    const auto id = FieldArmyId::random();
    order([&](const RealmDraft& draft) {
        formArmy(draft, id, realm, area(at).id);
        for (Corps& each : draft.theatre.corps) {
            each.army = each.realm == realm ? each.army.value_or(id) : each.army;
        }
    });
    return id;
}

void Iberia::afflict(const std::string& name, Bane bane) {
    order([&](const RealmDraft& draft) {
        draft.province(province(name).id).endowments.push_back({std::nullopt, bane});
    });
}

void Iberia::goToWar() {
    order([&](const RealmDraft& draft) { setFooting(draft, portugal, spain, Footing::War); });
}

std::string Iberia::tasks() const {
    std::string text;
    for (const RealmTask& task : tasksOf(view())) {
        text += task.text + '\n';
    }
    return text;
}

MoveId Iberia::task(const std::string& words) const {
    for (const Move& move : movesFor(campaign(), Viewer::gm(), Game::Realms)) {
        if (move.label.find(words) != std::string::npos) {
            return move.id;
        }
    }
    throw std::logic_error("no such task: " + words);
}

} // namespace hmr

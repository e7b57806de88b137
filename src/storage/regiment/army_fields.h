#pragma once

#include "rules/regiment/army.h"
#include "storage/form.h"
#include "storage/regiment/rule_fields.h"

namespace hmr::storage {

void describe(auto& io, Is<ListedOfficer> auto& officer) {
    io.need("id", officer.id);
    io.need("name", officer.name);
    io.need("regiment", officer.regiment);
    io.need("grade", officer.grade);
    io.need("ranked", officer.ranked);
    io.field("declines", officer.declines);
}

void describe(auto& io, Is<SummerFormation> auto& formation) {
    io.need("id", formation.id);
    io.need("name", formation.name);
    io.need("echelon", formation.echelon);
    io.field("parent", formation.parent);
    io.field("regiment", formation.regiment);
    io.field("mission", formation.mission);
    io.need("ability", formation.ability, {1, 10});
    io.field("adjutant_ability", formation.adjutantAbility, {0, 10});
    io.field("result", formation.result, {1, 6});
}

void describe(auto& io, Is<Campaigner> auto& campaigner) {
    io.need("id", campaigner.id);
    io.need("with", campaigner.with);
    io.need("office", campaigner.office);
    io.field("conduct", campaigner.conduct, {-12, 12});
    io.field("fate", campaigner.fate);
}

void describe(auto& io, Is<Summer> auto& summer) {
    io.need("commitment", summer.commitment, {1, 6});
    io.need("deployment", summer.deployment, {1, 6});
    io.field("formations", summer.formations);
    io.field("men", summer.men);
    io.field("fallen", summer.fallen);
}

void describe(auto& io, Is<Army> auto& army) {
    io.field("officers", army.officers);
    io.field("summer", army.summer);
    io.field("last_dispatch", army.lastDispatch);
}

} // namespace hmr::storage

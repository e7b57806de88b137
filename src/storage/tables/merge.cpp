#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/character/spellcraft.h"
#include "storage/tables/amend.h"
#include "storage/tables/sources.h"
#include "storage/tables/table_editor.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace hmr::storage {

namespace {

void mergeMagic(Witchery& here, const Witchery& file, Conflicts& conflicts) {
    if (file.kind != Witchery::Kind::None && file.kind != here.kind &&
        (here.kind == Witchery::Kind::None ||
         conflicts.settle({"magic", "Magic", std::string(nameOf(here.kind)),
                           std::string(nameOf(file.kind))}) == Version::File)) {
        here.kind = file.kind;
    }
    const auto words = [](const School& school) {
        return fmt::format("{}, cast with {}. {} {}", titleOf(school), nameOf(school.stat), school.domain,
                           school.method);
    };
    for (School school : file.schools) {
        const auto namesake = std::ranges::find_if(
            here.schools, [&](const School& other) { return sameName(other.name, school.name); });
        if (namesake != here.schools.end() && findById(here.schools, school.id) == nullptr) {
            school.id = namesake->id;
        }
        School* known = findById(here.schools, school.id);
        if (known == nullptr) {
            here.schools.push_back(school);
        } else if (*known != school && conflicts.settle({toHex(school.id.bits), "A school", words(*known),
                                                         words(school)}) == Version::File) {
            *known = school;
        }
    }
}

void mergeFields(Json& here, const Json& file, const std::string& id, const std::string& what,
                 Conflicts& conflicts) {
    const auto words = [](const Json& value) {
        return value.is_null()     ? ""
               : value.is_string() ? value.get<std::string>()
                                   : value.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    for (const auto& [key, value] : file.items()) {
        const std::string fieldId = fmt::format("{}.{}", id, key);
        const std::string field = fmt::format("{}, {}", what, replaced(key, "_", " "));
        if (here.contains(key) && here[key].is_object() && value.is_object()) {
            mergeFields(here[key], value, fieldId, field, conflicts);
        } else if (!here.contains(key) ||
                   (here[key] != value &&
                    conflicts.settle({fieldId, field, words(here[key]), words(value)}) == Version::File)) {
            here[key] = value;
        }
    }
}

} // namespace

HouseRules mergeHouseRules(const RulesInForce& here, const RulesInForce& file, Conflicts& conflicts) {
    HouseRules merged = here.house();
    for (const Switch& each : switches) {
        const bool on = file.house().*each.on;
        if (on || (merged.*each.on && conflicts.settle({std::string(each.key), std::string(each.name), "on",
                                                        "off", Version::Here}) == Version::File)) {
            merged.*each.on = on;
        }
    }
    mergeMagic(merged.witchery, file.house().witchery, conflicts);
    for (const auto& [table, rows] : file.house().tables) {
        const auto names = TableEditor(table, here).rows();
        for (const auto& [row, patch] : rows) {
            if (const auto [known, fresh] = merged.tables[table].try_emplace(row, patch); !fresh) {
                const auto* named = findById(names, row);
                Json fields = Json::parse(known->second.json);
                mergeFields(fields, Json::parse(patch.json), fmt::format("{}.{}", table, row),
                            named == nullptr ? table : named->name, conflicts);
                known->second = {fields.dump(-1, ' ', false, Json::error_handler_t::replace)};
            }
        }
    }
    return merged;
}

} // namespace hmr::storage

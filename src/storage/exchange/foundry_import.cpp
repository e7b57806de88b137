#include "storage/exchange/foundry_import.h"

#include "core/lookup.h"
#include "rules/character/skills.h"
#include "storage/character/character_fields.h"
#include "storage/tables/amend.h"
#include "storage/tables/table_editor.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hmr::storage {

void FoundryImport::leaveOutUnread(const FoundryNode& node, const std::string& item) {
    const std::string of = item.empty() ? "" : fmt::format(", of the {}", excerpt(item));
    // Foundry gives everything one of its own icons until someone chooses a picture.
    if (const std::string picture = node["img"].text(); !picture.empty() && !picture.starts_with("icons/")) {
        leaveOut("the picture, which an export does not hold" + of);
    }
    if (const auto fields = node.unread(); !fields.empty()) {
        leaveOut(fmt::format("{}{}", fmt::join(fields, ", "), of));
    }
    node.markRead();
}

int FoundryImport::within(int value, int low, int high, const std::string& what) {
    const int held = std::clamp(value, low, high);
    if (held != value) {
        leaveOut(fmt::format("{} {}, which is taken as {}", what, value, held));
    }
    return held;
}

std::string FoundryImport::addRow(std::string_view table, const Json& row, std::string_view what) {
    for (const auto& [id, own] : intake.house.tables[std::string(table)]) {
        if (Json::parse(own.json) == row) {
            return id;
        }
    }
    std::string id = newRowId();
    putRow(intake.house.tables, byId(tableSources(), table), id, row);
    const auto rules = rulesFrom(intake.house);
    if (!rules) {
        throw Refusal(fmt::format("{}: {}", owner, rules.error().cause));
    }
    rules_ = *rules;
    intake.additions.push_back(fmt::format("{} ({})", row.at("name").get<std::string>(), what));
    return id;
}

SkillId FoundryImport::skillRolledWith(const std::string& name, Stat stat, SkillFor whom) {
    const auto plainSkill = [&](const std::string& called) {
        const auto skill = skillNamed(called, rules());
        return skill && skill->speciality.empty() ? findById(rules().skills, skill->skill) : nullptr;
    };
    std::string called = name;
    const SkillInfo* known = plainSkill(called);
    if (known != nullptr && known->stat != stat) {
        called = fmt::format("{} ({})", known->name, nameOf(stat));
        known = plainSkill(called);
    }
    if (known != nullptr) {
        return known->id;
    }
    Json row{{"name", called}, {"stat", Form<Stat>::store(stat)}, {"listed", "trained"}};
    if (whom == SkillFor::Creatures) {
        row["hidden"] = true;
    }
    return {addRow("skills", row, "skill")};
}

} // namespace hmr::storage

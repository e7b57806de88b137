#include "app/importing.h"
#include "rules/character/creation.h"
#include "rules/character/sheet_parts.h"
#include "rules/character/spellcraft.h"
#include "rules/dice/throws.h"
#include "storage/form.h"
#include "storage/tables/amend.h"
#include "storage/tables/table_editor.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace hmr::app {

std::vector<std::string> describe(const storage::Intake& intake, const Campaign& campaign) {
    std::vector<std::string> lines;
    const auto rules = storage::rulesFrom(intake.house);
    for (const Character& character : intake.characters) {
        const CharacterRules& inForce = (*rules)->character;
        const Character* known = campaign.roster.find(character.id);
        std::vector<std::string> parts;
        for (const Change& change :
             changesBetween(known == nullptr ? newCharacter({}, inForce) : *known, character, inForce)) {
            if (known != nullptr || (change.what != "Name" && !change.after.empty())) {
                parts.push_back(change.what + " " +
                                (change.after.empty() ? storage::excerpt(change.before) + " removed"
                                                      : storage::excerpt(change.after)));
            }
        }
        lines.push_back(fmt::format("{} {}{}{}",
                                    known == nullptr ? "New:"
                                    : parts.empty()  ? "Unchanged:"
                                                     : "Changed:",
                                    nameOf(character), parts.empty() ? "" : ". ", fmt::join(parts, ", ")));
    }
    for (const Company& company : intake.companies) {
        lines.push_back("New Company: " + titleOf(company));
    }
    for (const Fight& fight : intake.fights) {
        lines.push_back("New mob, in a prepared fight: " + fight.name);
    }
    for (const std::string& addition : intake.additions) {
        lines.push_back("Added to the rules: " + addition);
    }
    for (const std::string& what : intake.leftOut) {
        lines.push_back("No place here: " + what);
    }
    for (const std::string& doubt : intake.checks) {
        lines.push_back("Check: " + doubt);
    }
    return lines;
}

std::vector<std::string> describe(const RulesInForce& rules, const Campaign& campaign) {
    std::vector<std::string> lines;
    const HouseRules& house = rules.house();
    const HouseRules& ours = campaign.rules.house();
    for (const Switch& each : switches) {
        addIf(lines, house.*each.on != ours.*each.on,
              fmt::format("Switched {}: {}", house.*each.on ? "on" : "off", each.name));
    }
    addIf(lines, house.witchery.kind != ours.witchery.kind,
          fmt::format("Magic: {} instead of {}", nameOf(house.witchery.kind), nameOf(ours.witchery.kind)));
    for (const School& school : house.witchery.schools) {
        if (!contains(ours.witchery.schools, school)) {
            lines.push_back(
                fmt::format("{}: {} (Schools)",
                            findById(ours.witchery.schools, school.id) == nullptr ? "Added" : "Changed",
                            titleOf(school)));
        }
    }
    const auto patchOf = [](const HouseRules& among, const std::string& table, const std::string& row) {
        return among.tables.contains(table) && among.tables.at(table).contains(row)
                   ? among.tables.at(table).at(row).json
                   : "";
    };
    for (const auto& [table, title] : storage::TableEditor::tables()) {
        for (const auto& row : storage::TableEditor(table, rules).rows()) {
            if (const std::string before = patchOf(ours, table, row.id);
                before != patchOf(house, table, row.id)) {
                const bool added = before.empty() && row.state == storage::TableEditor::Row::State::Own;
                lines.push_back(fmt::format("{}: {} ({})",
                                            patchOf(house, table, row.id).empty() ? "Restored"
                                            : row.retired                         ? "Hidden"
                                            : added                               ? "Added"
                                                                                  : "Changed",
                                            row.name, title));
            }
        }
    }
    return lines;
}

} // namespace hmr::app

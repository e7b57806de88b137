#include "app/adventures.h"

#include "rules/story/adventure.h"
#include "storage/tables/table_editor.h"

#include <fmt/format.h>

#include <utility>

namespace hmr::app {

Campaign adventureFile(const Campaign& campaign, NoteId mission) {
    Campaign file = adventureOf(campaign, mission);
    HouseRules house;
    // A row may use another, so the search goes on until it finds no more.
    for (std::size_t before = 1, found = 0; std::exchange(before, found) != found;) {
        file.rules = campaign.rules.with({}).listingOnly(house.tables);
        const auto written = storage::writeCampaign(file);
        for (const auto& [table, patches] : campaign.rules.house().tables) {
            for (const auto& row : storage::TableEditor(table, campaign.rules).rows()) {
                if (written && row.state == storage::TableEditor::Row::State::Own &&
                    written->text.find('"' + row.id) != std::string::npos) {
                    found += house.tables[table].insert(*patches.find(row.id)).second ? 1 : 0;
                }
            }
        }
    }
    return file;
}

Result<ImportPlan> planAdventure(const Campaign& file, const Campaign& campaign) {
    if (campaign.kind != FileKind::Campaign) {
        return Error{"", "this is an adventure, which goes into a GM’s campaign"};
    }
    auto adventure = storage::withFreshIds(file);
    if (!adventure) {
        return adventure.error();
    }
    ImportPlan plan;
    for (const Shared<Note>& note : adventure->journal->notes) {
        const bool mission = note->kind == Note::Kind::Mission;
        plan.lines.push_back(fmt::format("{}: {}", mission ? "New mission" : "New note", titleOf(*note)));
        plan.subject = mission ? note->id : plan.subject;
    }
    for (const auto& person : adventure->roster.all()) {
        if (person->role != Role::Enemy) {
            plan.lines.push_back("New person: " + nameOf(*person));
        }
    }
    for (const Fight& fight : adventure->combat->fights) {
        plan.lines.push_back("New fight: " + fight.name);
    }
    for (const Skirmish& skirmish : adventure->skirmishes->all) {
        plan.lines.push_back("New skirmish: " + skirmish.terms.objective);
    }
    HouseRules house = campaign.rules.house();
    for (const auto& [table, patches] : file.rules.house().tables) {
        for (const auto& row : storage::TableEditor(table, file.rules).rows()) {
            if (row.state == storage::TableEditor::Row::State::Own &&
                house.tables[table].insert(*patches.find(row.id)).second) {
                plan.lines.push_back("New in the tables: " + row.name);
            }
        }
    }
    plan.command = addAdventure(std::move(*adventure));
    plan.command.apply = [add = plan.command.apply, adopt = adoptRules(house, {})](Campaign& draft,
                                                                                   Context& context) {
        add(draft, context);
        adopt.apply(draft, context);
    };
    return plan;
}

} // namespace hmr::app

#include "app/importing.h"

#include "core/text.h"
#include "rules/campaign/commands.h"
#include "rules/character/changes.h"
#include "rules/character/creation.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"
#include "storage/campaign/campaign_file.h"
#include "storage/exchange/foundry.h"
#include "storage/exchange/roster_csv.h"
#include "storage/parse.h"
#include "storage/tables/amend.h"
#include "storage/tables/table_editor.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <string_view>
#include <utility>

namespace hmr::app {

namespace {

/// "characters[3].arms[0]" and a row's id mean nothing at the table, so each is given its name. `rules` are
/// those that have the row.
std::string namingWho(const Error& error, const Campaign& campaign, const RulesInForce& rules) {
    constexpr std::string_view lead = "characters[";
    const auto index = error.place.starts_with(lead)
                           ? wholeNumber(error.place.substr(lead.size(), error.place.find(']') - lead.size()))
                           : std::nullopt;
    const std::string who = index ? nameOf(*campaign.roster.all().at(*index)) : error.place;
    for (const auto& table : storage::TableEditor::tables()) {
        for (const auto& row : storage::TableEditor(table.id, rules).rows()) {
            if (error.cause.starts_with(fmt::format("“{}”", row.id))) {
                return fmt::format("{} has “{}”", who, row.name);
            }
        }
    }
    return fmt::format("{}: {}", who, error.cause);
}

void adopt(Campaign& campaign, const HouseRules& house, Context& context) {
    const auto rules = storage::rulesFrom(house);
    if (!rules) {
        throw Refusal(rules.error().text());
    }
    const RulesInForce before = campaign.rules;
    setHouseRules(house).apply(campaign, context);
    campaign.rules = *rules;
    if (const Status sound = storage::checkReferences(campaign); !sound) {
        throw Refusal(fmt::format("the campaign still uses what that would take away ({}). Change that "
                                  "first, or hide the row instead",
                                  namingWho(sound.error(), campaign, before)));
    }
}

Result<Import> planOwn(const Campaign& file, const Campaign& campaign) {
    if (file.kind == FileKind::Campaign) {
        return Error{"", "this is a whole campaign; open it, and send a character or its house rules as a "
                         "file from there"};
    }
    if (file.kind == FileKind::Rules) {
        return Import(file.rules.house());
    }
    Campaign trial = file;
    trial.rules = campaign.rules;
    if (const Status sound = storage::checkReferences(trial); !sound) {
        return Error{"", fmt::format("it was made under other house rules ({}); import those first",
                                     namingWho(sound.error(), file, file.rules))};
    }
    return Import(hmr::planImport(campaign, file));
}

Result<Import> planFrom(const std::string& bytes, const Path& path, const Campaign& campaign) {
    const std::string extension = lowered(path.extension().string());
    const auto text = storage::textOfBytes(bytes);
    const std::string head = text ? text->substr(0, 64) : "";
    const bool ours = extension.starts_with(".hmr");
    const bool json =
        extension == ".json" ||
        (extension != ".csv" && (trimmed(head).starts_with('{') || trimmed(head).starts_with('[')));
    if (ours || (json && storage::hasFormat(bytes))) {
        const auto loaded = storage::readCampaign(bytes);
        if (loaded && loaded->campaign.kind == FileKind::Rules && !loaded->warnings.empty()) {
            return Error{loaded->warnings.front().substr(0, loaded->warnings.front().find(": ")),
                         "no such field"};
        }
        return loaded ? planOwn(loaded->campaign, campaign) : loaded.error();
    }
    auto intake = json ? storage::readFoundry(bytes, campaign) : storage::readRoster(bytes, campaign);
    return intake ? Result<Import>(Import(std::move(*intake))) : intake.error();
}

Command takeIntake(storage::Intake intake) {
    return {"import", [intake = std::move(intake)](Campaign& campaign, Context& context) {
                requireCampaign(campaign);
                adopt(campaign, intake.house, context);
                for (const Character& character : intake.characters) {
                    context.note(
                        {.kind = {campaign.roster.find(character.id) == nullptr ? "character.taken_in"
                                                                                : "character.revised"},
                         .subjects = {subjectOf(character, campaign.rules->character)},
                         .origin = Origin::Ours,
                         .visibility = Visibility::GmOnly});
                    campaign.roster.put(character);
                }
                campaign.companies.edit([&](Companies& companies) {
                    companies.insert(companies.end(), intake.companies.begin(), intake.companies.end());
                });
                campaign.combat.edit([&](Combat& combat) {
                    combat.fights.insert(combat.fights.end(), intake.fights.begin(), intake.fights.end());
                });
            }};
}

void describeIntake(std::vector<std::string>& lines, const storage::Intake& intake,
                    const Campaign& campaign) {
    const auto rules = storage::rulesFrom(intake.house);
    for (const Character& character : intake.characters) {
        const CharacterRules& inForce = (*rules)->character;
        const Character* known = campaign.roster.find(character.id);
        std::vector<std::string> parts;
        for (const Change& change :
             changesBetween(known == nullptr ? newCharacter({}, inForce) : *known, character, inForce)) {
            if (change.what != "Name" && change.what != "Points" &&
                (known != nullptr || !change.after.empty())) {
                parts.push_back(change.what + " " +
                                (change.after.empty() ? "removed" : storage::excerpt(change.after)));
            }
        }
        lines.push_back(fmt::format("{} {}{}{}",
                                    known == nullptr ? "New:"
                                    : parts.empty()  ? "Unchanged:"
                                                     : "Changed:",
                                    nameOf(character), parts.empty() ? "" : ". ", fmt::join(parts, ", ")));
        for (const auto& other : campaign.roster.all()) {
            if (known == nullptr && lowered(" " + other->name).ends_with(lowered(" " + nameOf(character)))) {
                lines.push_back(
                    fmt::format("Check: {} would be someone new, beside {}", nameOf(character), other->name));
            }
        }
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
}

void describeRules(std::vector<std::string>& lines, const HouseRules& house, const Campaign& campaign) {
    const HouseRules& ours = campaign.rules.house();
    for (const Switch& each : switches) {
        if (house.*each.on != ours.*each.on) {
            lines.push_back(fmt::format("Switched {}: {}", house.*each.on ? "on" : "off", each.name));
        }
    }
    if (house.witchery != ours.witchery) {
        lines.push_back(
            fmt::format("Magic: {} instead of {}{}", nameOf(house.witchery.kind), nameOf(ours.witchery.kind),
                        house.witchery.schools == ours.witchery.schools ? "" : ", and other schools"));
    }
    const auto patchOf = [](const HouseRules& rules, const std::string& table, const std::string& row) {
        return rules.tables.contains(table) && rules.tables.at(table).contains(row)
                   ? rules.tables.at(table).at(row).json
                   : "";
    };
    const RulesInForce theirs = *storage::rulesFrom(house);
    for (const auto& [table, title] : storage::TableEditor::tables()) {
        for (const RulesInForce* rules : {&theirs, &campaign.rules}) {
            for (const auto& row : storage::TableEditor(table, *rules).rows()) {
                const std::string wanted = patchOf(house, table, row.id);
                if (wanted != patchOf(ours, table, row.id) && wanted.empty() == (rules != &theirs)) {
                    const bool own = row.state == storage::TableEditor::Row::State::Own;
                    lines.push_back(fmt::format("{}: {} ({})",
                                                wanted.empty() ? (own ? "Removed" : "Restored")
                                                : row.hidden   ? "Hidden"
                                                : own          ? "Added"
                                                               : "Changed",
                                                row.name, title));
                }
            }
        }
    }
}

} // namespace

Result<Import> planImport(const Path& path, const Campaign& campaign) {
    const auto bytes = readFile(path);
    if (!bytes) {
        return bytes.error();
    }
    auto import = planFrom(*bytes, path, campaign);
    return import ? std::move(import) : import.error().within(path.string());
}

Command takeIn(Import import) {
    if (auto* plan = std::get_if<ImportPlan>(&import)) {
        return importCharacter(std::move(*plan));
    }
    if (auto* house = std::get_if<HouseRules>(&import)) {
        return adoptRules(std::move(*house), "import house rules");
    }
    return takeIntake(std::get<storage::Intake>(std::move(import)));
}

Command adoptRules(HouseRules house, std::string label, std::string mergeKey) {
    return {
        std::move(label),
        [house = std::move(house)](Campaign& campaign, Context& context) { adopt(campaign, house, context); },
        std::move(mergeKey)};
}

Campaign rulesFile(const Campaign& campaign) {
    return {.kind = FileKind::Rules, .name = campaign.name, .rules = campaign.rules};
}

std::vector<std::string> describe(const Import& import, const Campaign& campaign) {
    std::vector<std::string> lines;
    if (const auto* plan = std::get_if<ImportPlan>(&import)) {
        lines.push_back(fmt::format("{}: {}", plan->known ? "Changed" : "New", nameOf(plan->merged)));
    } else if (const auto* house = std::get_if<HouseRules>(&import)) {
        describeRules(lines, *house, campaign);
    } else {
        describeIntake(lines, std::get<storage::Intake>(import), campaign);
    }
    return lines;
}

} // namespace hmr::app

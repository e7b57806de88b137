#include "app/importing.h"

#include "app/adventures.h"
#include "core/text.h"
#include "rules/character/advancement.h"
#include "rules/character/people.h"
#include "rules/character/points.h"
#include "rules/character/warnings.h"
#include "rules/commands/characters.h"
#include "rules/dice/throws.h"
#include "storage/checker.h"
#include "storage/exchange/intake.h"
#include "storage/exchange/roster_csv.h"
#include "storage/parse.h"
#include "storage/tables/amend.h"
#include "storage/tables/table_editor.h"

#include <fmt/format.h>

#include <algorithm>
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

/// Forgets the earlier versions that the tables in force can no longer explain.
Campaign withSoundVersions(Campaign campaign, const CharacterRules& rules) {
    campaign.handover.edit([&](Handover& handover) {
        std::erase_if(handover.sheets, [&](const ExchangedSheet& each) {
            return !storage::checkReferences(*each.sheet, {}, rules);
        });
    });
    return campaign;
}

Result<ImportPlan> planRules(const Campaign& file, const Campaign& campaign, Conflicts& conflicts) {
    const auto merged = storage::rulesFrom(storage::mergeHouseRules(campaign.rules, file.rules, conflicts));
    if (!merged) {
        return Error{"", "the two sets of house rules do not fit together: " + merged.error().text()};
    }
    return ImportPlan{.lines = describe(*merged, campaign),
                      .command = adoptRules(merged->house(), "import house rules")};
}

Result<ImportPlan> planSheet(const Campaign& file, Campaign campaign, ImportAnswers& answers) {
    ImportPlan plan;
    // A player takes the GM's house rules with the GM's file, and keeps only the rows that he has added.
    if (campaign.kind == FileKind::Character &&
        file.handover->lineage.sent > campaign.handover->lineage.sent) {
        HouseRules house = file.rules.house();
        for (const auto& [table, patches] : campaign.rules.house().tables) {
            for (const auto& row : storage::TableEditor(table, campaign.rules).rows()) {
                if (row.state == storage::TableEditor::Row::State::Own) {
                    house.tables[table].insert(*patches.find(row.id));
                }
            }
        }
        if (const auto rules = storage::rulesFrom(house)) {
            plan.lines = describe(*rules, campaign);
            campaign.rules = *rules;
        }
    }
    const CharacterRules& rules = campaign.rules->character;
    Campaign trial = file;
    trial.rules = campaign.rules;
    for (const Campaign* side : {&trial, &campaign}) {
        if (const Status sound = storage::checkReferences(*side); !sound) {
            return Error{"", fmt::format("it was made under other house rules ({}); have those shared as a "
                                         "file, and import them first",
                                         namingWho(sound.error(), *side, file.rules))};
        }
    }
    SheetImport sheet = planSheetImport(withSoundVersions(campaign, rules), withSoundVersions(file, rules),
                                        answers.conflicts);
    Character& merged = sheet.merged;
    for (const ReputationId id : sheet.newReputations) {
        Reputation& reputation = byId(merged.reputations, id);
        const Character* named = onlyPersonNamed(campaign.roster, reputation.party, merged.id, rules);
        if (named != nullptr && reputation.kind == ReputationKind::Personal) {
            reputation.person = named->id;
        }
        plan.newReputations.push_back(reputation);
        if (const auto party = answers.parties.find(id); party != answers.parties.end()) {
            reputation.party = party->second.name;
            reputation.person = party->second.id;
        }
    }
    if (sheet.replaces) {
        plan.changes = changesBetween(campaign.roster.at(*sheet.replaces), merged, rules);
    }
    plan.lines.push_back(
        fmt::format("{}: {}, at {}{} points, with {} XP to spend",
                    !sheet.replaces        ? "New"
                    : plan.changes.empty() ? "Unchanged"
                                           : "Changed",
                    nameOf(merged), pointsSpent(merged, rules).total(),
                    merged.stage == Stage::InPlay ? "" : fmt::format(" of {}", merged.budget),
                    experience(merged).total()));
    // Until he is in play, the budget is the check.
    if (sheet.replaces && merged.stage == Stage::InPlay && campaign.kind == FileKind::Campaign) {
        const auto unpaid = unpaidSteps(campaign.roster.at(*sheet.replaces), merged, rules);
        addIf(plan.lines, !unpaid.empty(), "Check: no XP was spent on " + listed(unpaid));
    }
    addIf(plan.lines, experience(merged).total() < 0, "Check: more XP has been spent than was earned");
    addIf(plan.lines, merged.purse.pence < 0, "Check: the purse is in debt, at " + textOf(merged.purse));
    for (const Warning& warning : warningsFor(merged, rules)) {
        plan.lines.push_back("Check: " + warning.text);
    }
    plan.subject = merged.id;
    plan.command = importCharacter(std::move(sheet));
    plan.command.apply = [take = plan.command.apply, inForce = campaign.rules](Campaign& draft,
                                                                               Context& context) {
        draft.rules = inForce;
        take(draft, context);
    };
    return plan;
}

ImportPlan planIntake(storage::Intake intake, const Campaign& campaign, const ImportAnswers& answers) {
    int joining = 0;
    for (Character& character : intake.characters) {
        if (character.role == Role::Party && campaign.roster.find(character.id) == nullptr) {
            character.role = answers.joinParty ? Role::Party : Role::Other;
            joining += answers.joinParty ? 1 : 0;
        }
    }
    ImportPlan plan{.lines = describe(intake, campaign)};
    addIf(plan.lines, joining > 0,
          "Joining the party, whose sheets the players see: " + counted(joining, "character", "characters"));
    if (!intake.characters.empty() || !intake.companies.empty()) {
        plan.subject =
            intake.characters.empty() ? Target(intake.companies.front().id) : intake.characters.front().id;
    }
    plan.command = takeIn(std::move(intake));
    return plan;
}

Result<ImportSource> sourceFrom(const std::string& bytes, const Path& path, const Campaign& campaign) {
    const std::string extension = lowered(path.extension().string());
    if (extension.starts_with(".hmr") || storage::kindOfFile(bytes)) {
        auto loaded = storage::readCampaign(bytes);
        if (loaded && loaded->campaign.kind == FileKind::Campaign) {
            return Error{
                "",
                "this is a whole campaign; open it, and send a character, a mission or its house rules as a "
                "file from there"};
        }
        if (loaded && loaded->campaign.kind == FileKind::Rules && !loaded->unknownFields.empty()) {
            return Error{loaded->unknownFields.front(), "no such field"};
        }
        return loaded ? Result<ImportSource>(std::move(*loaded)) : loaded.error();
    }
    const auto text = storage::textOfBytes(bytes);
    const bool json =
        extension == ".json" || (extension != ".csv" && text && trimmed(*text).find_first_of("{[") == 0);
    auto intake = json ? storage::readFoundry(bytes, campaign) : storage::readRoster(bytes, campaign);
    return intake ? Result<ImportSource>(std::move(*intake)) : intake.error();
}

} // namespace

Result<ImportSource> readImport(const Path& path, const Campaign& campaign) {
    const auto bytes = readFile(path);
    if (!bytes) {
        return bytes.error();
    }
    auto source = sourceFrom(*bytes, path, campaign);
    return source ? std::move(source) : source.error().within(path.string());
}

const Conflict* ImportPlan::unanswered() const {
    const auto found =
        std::ranges::find_if(conflicts, [](const Conflict& conflict) { return !conflict.answer; });
    return found == conflicts.end() ? nullptr : &*found;
}

Result<ImportPlan> planImport(const ImportSource& source, const Campaign& campaign, ImportAnswers answers) {
    const auto* ours = std::get_if<storage::Loaded>(&source);
    if (ours == nullptr) {
        return planIntake(std::get<storage::Intake>(source), campaign, answers);
    }
    auto plan = ours->campaign.kind == FileKind::Adventure ? planAdventure(ours->campaign, campaign)
                : ours->campaign.kind == FileKind::Rules
                    ? planRules(ours->campaign, campaign, answers.conflicts)
                    : planSheet(ours->campaign, campaign, answers);
    if (plan) {
        plan->conflicts = std::move(answers.conflicts.met);
        for (const std::string& place : ours->unknownFields) {
            plan->lines.push_back("No place here: the field " + place);
        }
    }
    return plan;
}

Command takeIn(storage::Intake intake) {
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

Command adoptRules(HouseRules house, std::string label) {
    return {std::move(label), [house = std::move(house)](Campaign& campaign, Context& context) {
                adopt(campaign, house, context);
            }};
}

Campaign rulesFile(const Campaign& campaign) {
    return {.kind = FileKind::Rules, .name = campaign.name, .rules = campaign.rules};
}

} // namespace hmr::app

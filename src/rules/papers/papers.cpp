#include "rules/papers/papers.h"

#include "core/text.h"
#include "rules/campaign/views.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/points.h"
#include "rules/character/sheet.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/company/muster_roll.h"
#include "rules/company/venture.h"
#include "rules/dice/throws.h"
#include "rules/papers/reference.h"
#include "rules/regiment/reports.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace hmr {

namespace {

using Blocks = std::vector<Report::Block>;
using Style = Span::Style;

std::size_t lengthOf(const Report::Block& block) {
    // A heading, or the end of a paragraph, costs about this many letters.
    constexpr std::size_t line = 35;
    const auto* paragraph = std::get_if<Report::Paragraph>(&block);
    return paragraph == nullptr ? 4 * line : plainText(paragraph->spans).size() + line;
}

/// Returns two columns of about the same length. A heading stays with what follows it.
Report::Band inTwoColumns(const Blocks& blocks) {
    std::size_t left = 0;
    for (const Report::Block& block : blocks) {
        left += lengthOf(block);
    }
    auto split = blocks.begin();
    for (std::size_t placed = 0; split != blocks.end() &&
                                 (2 * placed < left || std::holds_alternative<Report::Heading>(*(split - 1)));
         ++split) {
        placed += lengthOf(*split);
    }
    return {{1, {blocks.begin(), split}}, {1, {split, blocks.end()}}};
}

Blocks screenRules(const RulesInForce& rules) {
    Blocks blocks;
    std::optional<RuleText::Topic> topic;
    for (const RuleText& rule : rules->reference) {
        if (rule.screen && std::exchange(topic, rule.topic) != rule.topic) {
            blocks.emplace_back(Report::Heading{std::string(nameOf(rule.topic)), {}});
        }
        if (rule.screen) {
            blocks.emplace_back(paragraphOf(rule, rules));
        }
    }
    return blocks;
}

/// Lists only the Advantages that add dice or are house rules. The rest are on their holders' sheets.
Blocks screenTraits(const RulesInForce& rules) {
    Blocks blocks{Report::Heading{"Advantages", {}}};
    for (const AdvantageInfo& info : rules->character.advantages) {
        if (!info.retired && (!info.bonuses.empty() || info.origin == Origin::Gm)) {
            blocks.emplace_back(entryOf(info.name + (info.origin == Origin::Gm ? " (house)" : ""),
                                        effectOf(Advantage{info.id}, rules->character)));
        }
    }
    blocks.emplace_back(Report::Heading{"Armour", {}});
    const TableEdits& edits = rules.house().tables;
    for (const ArmourInfo& piece : rules->character.armour) {
        const bool changed = edits.contains("armour") && edits.at("armour").contains(piece.id.text());
        if (!piece.retired) {
            blocks.emplace_back(
                Report::Paragraph{{{describe(piece, rules->character) + (changed ? " (house)" : "")}}});
        }
    }
    blocks.emplace_back(Report::Heading{"House rules", {}});
    std::vector<std::string_view> on;
    for (const Switch& each : switches) {
        if (rules.house().*each.on) {
            on.push_back(each.name);
        }
    }
    blocks.emplace_back(
        Report::Paragraph{{{on.empty() ? "No switch is on." : fmt::format("{}.", fmt::join(on, ". "))}}});
    std::vector<std::string> tables;
    tables.reserve(edits.size());
    for (const auto& [table, rows] : edits) {
        tables.push_back(replaced(table, "_", " "));
    }
    if (!tables.empty()) {
        blocks.emplace_back(entryOf("Changed tables", fmt::format("{}", fmt::join(tables, ", "))));
    }
    return blocks;
}

std::string poolsOf(const Character& man, const CharacterRules& rules) {
    std::vector<std::string> pools;
    for (const Training& training : man.skills) {
        addIf(pools, training.level > 0,
              nameOf(training.ref, rules) + "\u00a0" + textOf(sheetPool(man, training.ref, rules)));
    }
    return fmt::format("{}", fmt::join(pools, ", "));
}

Report::Table reputationsOf(const std::vector<Reputation>& reputations) {
    Report::Table table{.columns = {{"", 5}, {"", 2}}};
    for (const Reputation& reputation : reputations) {
        table.rows.push_back({{.spans = {{titleOf(reputation) + " "}, {reputation.party, Style::Quiet}}},
                              {.boxes = reputation.rating, .crossed = reputation.damaged}});
    }
    return table;
}

Report::Band summaryOf(const Character& man, const CharacterRules& rules) {
    std::vector<std::string> stats;
    for (const Stat stat : allStats) {
        stats.push_back(fmt::format("{}\u00a0{}", nameOf(stat), man.stat(stat)));
    }
    std::vector<std::string> traits;
    for (const Advantage& advantage : man.advantages) {
        traits.push_back(nameOf(advantage, rules));
    }
    for (const Problem& problem : man.problems) {
        traits.push_back(nameOf(problem, rules));
    }
    return {{3,
             {Report::Heading{shortName(man, rules), man.stage == Stage::Building ? "Draft"
                                                     : isPrisoner(man)            ? "Prisoner"
                                                                                  : ""},
              entryOf(fullName(man, rules), fmt::format("{}", fmt::join(stats, ", "))),
              Report::Paragraph{{{poolsOf(man, rules)}}},
              Report::Paragraph{{{fmt::format("{}", fmt::join(traits, ", ")), Style::Quiet}}}}},
            {2,
             {Report::Heading{"", fmt::format("{} · {} XP", textOf(man.purse), experience(man).total())},
              reputationsOf(man.reputations), entryOf("Wounds", describeCondition(man, rules))}}};
}

Report::Band musterOf(const Campaign& campaign, const Company& company) {
    constexpr int columns = 3;
    const CharacterRules& rules = campaign.rules->character;
    const std::vector<Member> roll = musterRoll(company, campaign.roster, rules);
    const int depth = (countOf(roll) + columns - 1) / columns;
    Report::Band band(columns);
    for (int index = 0; index < countOf(roll); ++index) {
        const Member& member = roll[index];
        std::vector<std::string> notes;
        if (member.rank) {
            notes.push_back(lowered(byId(rules.ranks, *member.rank).name));
        }
        addIf(notes, member.character && dead(campaign.roster.at(*member.character), rules), "dead");
        addIf(notes, !member.remarks.empty(), member.remarks);
        band[index / depth].blocks.emplace_back(Report::Paragraph{
            {{member.name + " "}, {fmt::format("{}", fmt::join(notes, "; ")), Style::Quiet}}});
    }
    return band;
}

Report::Sheet sheetOf(const Campaign& campaign, const Company& company) {
    const CompanyRules& rules = campaign.rules->company;
    Report::Table qualities{.columns = {{"", 2.4}, {"", 0.7}, {"Cross off as used", 3.4}}, .ruled = true};
    for (const Quality quality : allQualities) {
        const Rating rating = company.rating(quality);
        qualities.rows.push_back({cellOf(std::string(nameOf(quality)), Style::Strong),
                                  cellOf(std::to_string(rating.lasting)),
                                  {.boxes = rating.lasting + rating.boost,
                                   .crossed = rating.lasting + rating.boost - rating.now()}});
    }
    Report::Table actions = tableOf(RuleTable::CompanyActions, campaign.rules);
    actions.columns.back() = {"Now", 0.7};
    for (std::size_t index = 0; index < actions.rows.size(); ++index) {
        actions.rows[index].back() =
            cellOf(textOf(poolOf({*campaign.companies, campaign.rules->character, rules},
                                 {.company = company.id}, rules.actions[index].id)));
    }
    Blocks left{Report::Heading{"Qualities", {}}, qualities, Report::Heading{"Assets and goals", {}}};
    for (const Asset& asset : company.assets) {
        left.emplace_back(
            entryOf(asset.name, fmt::format("{}: {}",
                                            asset.spent  ? "Spent"
                                            : asset.once ? fmt::format("+{}d, once", rules.assetDiceOnce)
                                                         : fmt::format("+{}d", rules.assetDice),
                                            asset.when)));
    }
    for (const Goal& goal : company.goals) {
        left.emplace_back(entryOf(goal.won ? "Achieved" : "Goal", goal.text));
    }
    left.insert(left.end(),
                {Report::Heading{"Reputations", {}}, reputationsOf(company.reputations), Report::Lines{1}});
    Report::Sheet sheet{.title = titleOf(company),
                        .subtitle = "A Company, in " + monthText(monthOf(campaign.clock.now)),
                        .brand = std::string(brand),
                        .bands = {{{1, left}, {1.25, {Report::Heading{"Actions", {}}, actions}}}},
                        .fillHeading = "Notes"};
    if (!company.members.empty()) {
        sheet.bands.push_back(
            {{1, {Report::Heading{"Muster roll", std::to_string(company.members.size())}}}});
        sheet.bands.push_back(musterOf(campaign, company));
    }
    return sheet;
}

} // namespace

Report everyonesSheets(const Campaign& campaign) {
    std::vector<const Character*> everyone;
    for (const auto& character : campaign.roster.all()) {
        if (character->role != Role::Enemy) {
            everyone.push_back(&*character);
        }
    }
    return sheetsReport(campaign, everyone);
}

Report sheetsReport(const Campaign& campaign, const std::vector<const Character*>& characters) {
    Report report{.title = characters.size() == 1 ? nameOf(*characters.front()) : titleOf(campaign)};
    for (const Character* character : characters) {
        report.sheets.push_back(characterSheet(*character, campaign.rules->character));
        if (character->service) {
            report.sheets.back().bands.push_back(serviceRecord(armyOf(campaign), *character));
            report.sheets.back().fillHeading = "Notes";
        }
        if (character->portrait) {
            report.sheets.back().picture = campaign.pictures.at(*character->portrait);
        }
    }
    return report;
}

Report blankSheetReport(const Campaign& campaign) {
    return {"Blank character sheet", {blankSheet(campaign.rules->character)}};
}

Report partySheets(const Campaign& campaign) {
    return sheetsReport(campaign, campaign.roster.party());
}

Report gmScreen(const Campaign& campaign) {
    const RulesInForce& rules = campaign.rules;
    const Report::Sheet first{
        .title = "The GM’s screen",
        .subtitle = "The rules in force",
        .brand = std::string(brand),
        .bands = {inTwoColumns(screenRules(rules)),
                  {{1, {Report::Heading{"The chance of a set", {}}, tableOf(RuleTable::Odds, rules)}}}},
        .footer = std::string(marksLegend)};
    const Report::Sheet second{
        .title = "Arms and Advantages",
        .subtitle = "W is the width of the set",
        .brand = std::string(brand),
        .bands = {{{1, {tableOf(RuleTable::Weapons, rules)}}}, inTwoColumns(screenTraits(rules))},
        .footer = legendOf(Character{}, rules->character)};
    return {"GM screen", {first, second}};
}

Report partySummary(const Campaign& campaign) {
    Report::Sheet sheet{.title = titleOf(campaign),
                        .subtitle = "The party, on " + dateText(campaign.clock.now),
                        .brand = std::string(brand),
                        .fillHeading = "Notes"};
    for (const Character* man : campaign.roster.party()) {
        sheet.bands.push_back(summaryOf(*man, campaign.rules->character));
    }
    return {"Party summary", sheet.bands.empty() ? std::vector<Report::Sheet>() : std::vector{sheet}};
}

Report companySheets(const Campaign& campaign) {
    Report report{.title = "Companies"};
    for (const Company& company : *campaign.companies) {
        if (company.fate == Company::Fate::Standing) {
            report.sheets.push_back(sheetOf(campaign, company));
        }
    }
    return report;
}

} // namespace hmr

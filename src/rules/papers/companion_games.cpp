#include "rules/battle/cards.h"
#include "rules/battle/sequence.h"
#include "rules/campaign/views.h"
#include "rules/papers/papers.h"
#include "rules/papers/reference.h"
#include "rules/realm/field_plan.h"
#include "rules/realm/gazette.h"
#include "rules/warband/lists.h"

#include <algorithm>
#include <iterator>

namespace hmr {

namespace {

Report::Sheet quickSheet(const RulesInForce& rules) {
    Report::Table steps{.columns = {{"", 1.3}, {"", 12}}};
    for (const BattleStep& step : battleSteps()) {
        steps.rows.push_back({cellOf(std::to_string(steps.rows.size() + 1), Span::Style::Strong),
                              cellOf(std::string(step.text))});
    }
    std::vector<Report::Block> others;
    for (const RuleText& rule : rules->reference) {
        if (rule.topic == RuleText::Topic::Battles && !rule.table) {
            Report::Paragraph paragraph = paragraphOf(rule, rules);
            paragraph.spaced = others.empty();
            others.emplace_back(std::move(paragraph));
        }
    }
    Report::Band figures;
    for (const Report::Block& table : figureTables(rules->battle.figures)) {
        figures.push_back({1, {table}});
    }
    return {.title = "Quick sheet",
            .brand = "Le Baton",
            .bands = {{{2.55, {Report::Heading{"The turn", {}}, steps}},
                       {5.65, {distinctionsTable(rules->battle)}}},
                      figures,
                      {{1, others}}},
            .footer =
                "† The game’s own quick sheet is lost, and these figures are this app’s, or your table’s"};
}

} // namespace

Report brigadePapers(const Campaign& campaign) {
    Report report{.title = "Le Baton"};
    const bool allOver = std::ranges::all_of(*campaign.battles, &Battle::over);
    for (const Battle& battle : *campaign.battles) {
        if ((allOver || !battle.over) && !battle.brigades.empty()) {
            std::ranges::move(brigadeCards(battleOf(campaign, battle.id)), std::back_inserter(report.sheets));
        }
    }
    report.sheets.push_back(quickSheet(campaign.rules));
    return report;
}

Report warbandPapers(const Campaign& campaign) {
    Report report{.title = "Inter Arma"};
    for (const Warband& warband : campaign.warbands->lists) {
        report.sheets.push_back(listSheet(warband, campaign.rules->warband));
    }
    return report;
}

Report realmPapers(const Campaign& campaign) {
    Report report{.title = "The realms"};
    for (const Realm& realm : campaign.theatre->realms) {
        report.sheets.push_back(realmSheet(theatreOf(campaign), realm));
    }
    return report;
}

Report battlefieldPapers(const Campaign& campaign) {
    Report report{.title = "Battlefields"};
    for (const FieldPlan& plan : campaign.theatre->plans) {
        report.sheets.insert(report.sheets.begin(), fieldSheet(theatreOf(campaign), plan));
    }
    return report;
}

} // namespace hmr

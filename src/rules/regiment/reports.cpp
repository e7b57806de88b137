#include "rules/regiment/reports.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/regiment/career.h"
#include "rules/regiment/summer.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace hmr {

namespace {

/// Returns a summary, such as "Black Watch · social level 5 · military ability 3 · 2 mentions".
std::string careerSummary(const ArmyView& view, const Character& man) {
    const Service service = careerOf(view, man);
    const RegimentInfo* regiment = regimentOf(man, view.rules);
    std::vector<std::string> parts{regiment == nullptr ? "No regiment" : regiment->name};
    if (service.post) {
        parts.push_back(lowered(byId(view.rules.posts, *service.post).name));
    }
    parts.push_back(fmt::format("social level {}", service.level));
    parts.push_back("military ability " + abilityText(abilityOf(view, man).total()));
    addIf(parts, !service.mentions.empty(), counted(countOf(service.mentions), "mention", "mentions"));
    addIf(parts, service.horses > 0, counted(service.horses, "horse", "horses"));
    addIf(parts, service.captivity.has_value(), "a prisoner");
    return fmt::format("{}", fmt::join(parts, " · "));
}

/// Returns the d6 needed at each social level, for the regiments that roll.
Report::Table admissionTable(const RegimentRules& rules) {
    constexpr int levels = 16;
    Report::Table table{.columns = {{"Social level", 6}}, .ruled = true};
    for (int level = 1; level <= levels; ++level) {
        table.columns.push_back({std::to_string(level)});
    }
    for (const RegimentInfo& regiment : onOffer(rules.regiments)) {
        if (regiment.vetted || regiment.admission.empty()) {
            continue;
        }
        auto& row = table.rows.emplace_back(1, cellOf(regiment.name, Span::Style::Strong));
        for (int level = 1; level <= levels; ++level) {
            const auto needs = admissionNeeds(regiment, level);
            row.push_back(cellOf(needs ? fmt::format("{}+", std::max(1, *needs)) : "—"));
        }
    }
    return table;
}

} // namespace

Report::Band serviceRecord(const ArmyView& view, const Character& man) {
    const Service& service = view.service(man.id);
    Report::Table table{.columns = {{"", 1}, {"", 5}}};
    for (const ServiceEntry& entry : service.record) {
        table.rows.push_back({cellOf(dateText(entry.on), Span::Style::Quiet), cellOf(entry.text)});
    }
    return {{1,
             {Report::Heading{"Service record", {}},
              Report::Paragraph{{{fmt::format("{} · serving since {}", careerSummary(view, man),
                                              monthText(monthOf(service.entered)))}}},
              table}}};
}

std::string admissionText(const RegimentInfo& regiment) {
    if (regiment.vetted || (regiment.admission.empty() && regiment.leastLevel == 1)) {
        return regiment.vetted ? "By the GM’s ruling" : "Anyone";
    }
    const int least = regiment.leastLevel;
    const int first = *admissionNeeds(regiment, least);
    const int next = *admissionNeeds(regiment, least + 1);
    return fmt::format("{}+ at level {}", first, least) +
           (next == first ? "" : fmt::format(", {}+ at {}", next, least + 1));
}

Report::Table regimentsTable(const RegimentRules& rules) {
    Report::Table table{.columns = {{"Regiment", 4.2},
                                    {"Admission", 3.4},
                                    {"D/M/P/C", 2.3},
                                    {"Weapon", 2.5},
                                    {"Friend", 3.6},
                                    {"Enemy", 3.6}},
                        .ruled = true};
    const auto name = [&](const std::optional<RegimentId>& id) {
        return cellOf(id ? byId(rules.regiments, *id).name : "—");
    };
    for (const RegimentInfo& regiment : onOffer(rules.regiments)) {
        table.rows.push_back({cellOf(regiment.name, Span::Style::Strong), cellOf(admissionText(regiment)),
                              cellOf(textOf(regiment.modifiers)), cellOf(regiment.weapon),
                              name(regiment.friendly), name(regiment.enemy)});
    }
    return table;
}

Report::Table fortunesTable(const RegimentRules& rules) {
    Report::Table table{.columns = {{"Result", 0.5}}, .ruled = true};
    for (const Operation mission : allOperations) {
        table.columns.push_back({std::string(nameOf(mission))});
        const std::vector<BattleFortune>& results = rules.summer.fortunes.at(mission);
        for (std::size_t result = 0; result < results.size(); ++result) {
            const BattleFortune& f = results[result];
            auto& row =
                result < table.rows.size()
                    ? table.rows[result]
                    : table.rows.emplace_back(1, cellOf(std::to_string(result + 1), Span::Style::Strong));
            row.push_back(cellOf(fmt::format(
                "{}/{}/{}/{}", f.death, f.mention, f.promotion,
                f.crowns ? fmt::format("{}, {}d6×{}", *f.crowns, f.plunderDice, f.plunderTimes) : "—")));
        }
    }
    return table;
}

Report::Sheet armyListSheet(const ArmyView& view) {
    std::vector<Report::Block> blocks{regimentsTable(view.rules),
                                      Report::Heading{"Admission: the d6 needed", {}},
                                      admissionTable(view.rules)};
    for (const RegimentInfo& regiment : view.rules.regiments) {
        Report::Table officers{.columns = {{"", 1}, {"", 5}}};
        for (const Grade& grade : view.rules.grades) {
            std::vector<std::string> names;
            for (const Holder& holder : holdersOf(view, regiment.id, grade.id)) {
                names.push_back(holder.name);
            }
            if (!names.empty()) {
                officers.rows.insert(
                    officers.rows.begin(),
                    {cellOf(byId(view.characters.ranks, rankFor(grade, regiment)).name, Span::Style::Strong),
                     cellOf(fmt::format("{}", fmt::join(names, ", ")))});
            }
        }
        if (!officers.rows.empty()) {
            blocks.insert(blocks.end(), {Report::Heading{regiment.name, {}}, officers});
        }
    }
    return {.title = "The Army List",
            .subtitle = dateText(view.now),
            .brand = std::string(brand),
            .bands = {{{1, blocks}}},
            .footer = "D/M/P/C: added to the 2d6 needed for death, a mention, promotion and crowns"};
}

} // namespace hmr

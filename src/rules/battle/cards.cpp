#include "rules/battle/cards.h"

#include "core/text.h"
#include "rules/battle/morale.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>
#include <vector>

namespace hmr {

std::string specialRulesOf(const Unit& unit) {
    std::vector<std::string> parts;
    for (const auto& [has, text] : {std::pair{unit.maySkirmish, "May skirmish"},
                                    {unit.mayMix, "Ordre mixte"},
                                    {unit.oldGuard, "Old Guard"},
                                    {unit.lesser, "Less trained"}}) {
        if (has) {
            parts.emplace_back(text);
        }
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string scaleOf(const Unit& unit, const BattleFigures& figures) {
    return isBattery(unit) ? counted(unit.figures, "gun", "guns") + ", shown by two models"
                           : fmt::format("{} men, {} mm in one rank", unit.figures * figures.menPerFigure,
                                         unit.figures * figures.frontage.at(isCavalry(unit) ? 1 : 0));
}

Report::Table distinctionsTable(const BattleRules& rules) {
    Report::Table table{.columns = {{"Nation", 1}, {"Distinctions", 5}}, .ruled = true};
    for (const PowerInfo& power : onOffer(rules.powers)) {
        std::vector<std::string> parts{fmt::format("A die for {} figures", power.figuresPerDie)};
        for (const auto& [has, text] :
             {std::pair{power.infantryMorale != 0, "infantry morale " + withSign(power.infantryMorale) + "†"},
              {power.lineMelee != 0, "line " + withSign(power.lineMelee) + " in melee†"},
              {power.dragoonMelee != 0, "dragoons " + withSign(power.dragoonMelee) + " in melee†"},
              {power.losesTies, "cavalry lose ties to the French†"},
              {power.recall > 1, fmt::format("recall on {}+†", power.recall)},
              {power.dropsIntoLine > 0,
               fmt::format("a column near the enemy forms line on 1–{}†", power.dropsIntoLine)},
              {power.lineOnFailure, "a column that fails to close forms line†"},
              {power.ordreMixte, "ordre mixte"},
              {power.masse, "masse for square"}}) {
            if (has) {
                parts.push_back(text);
            }
        }
        table.rows.push_back(
            {cellOf(power.name, Span::Style::Strong), cellOf(fmt::format("{}", fmt::join(parts, "; ")))});
    }
    return table;
}

Report::Sheet brigadeCards(const BattleView& view) {
    Report::Sheet sheet{.title = titleOf(view.battle), .subtitle = "Brigade cards", .brand = "Le Baton"};
    for (const BattleBrigade& brigade : view.battle.brigades) {
        Report::Table units{
            .columns = {{"Unit", 3.2}, {"", 3.6}, {"Morale", 1.9}, {"Special rules", 3.4}, {"Hits", 6}},
            .ruled = true};
        for (const Unit& unit : view.battle.units) {
            if (unit.brigade == brigade.id) {
                constexpr int mostBoxes = 18;
                // A card lasts the whole battle, so it leaves out whatever has befallen the unit.
                const Unit fresh{
                    .kind = unit.kind, .power = unit.power, .figures = unit.figures, .mettle = unit.mettle};
                units.rows.push_back(
                    {cellOf(titleOf(unit), Span::Style::Strong),
                     cellOf(fmt::format("{} {} {}", unit.figures, view.powerOf(unit).name,
                                        lowered(nameOf(unit.kind)))),
                     cellOf(fmt::format("{} {}+", nameOf(unit.mettle), moraleOf(view, fresh).total())),
                     cellOf(std::string(trimmed(specialRulesOf(unit) + "\n" + unit.special))),
                     unit.figures <= mostBoxes
                         ? Report::Cell{.boxes = unit.figures, .crossed = unit.hits}
                         : cellOf(fmt::format("{} of {}", unit.hits == 0 ? "____" : std::to_string(unit.hits),
                                              unit.figures))});
            }
        }
        sheet.bands.push_back(
            {{1,
              {Report::Heading{titleOf(brigade), std::string(nameOf(brigade.host))},
               entryOf(brigade.general.empty() ? "Its general" : brigade.general,
                       fmt::format("Command range {}″. {}{}", brigade.range,
                                   brigade.arrives > 1 ? fmt::format("Arrives on turn {}. ", brigade.arrives)
                                                       : "",
                                   brigade.orders)),
               units}}});
    }
    std::vector<Report::Block> objectives{Report::Heading{"Objectives", {}}};
    for (const Objective& objective : view.battle.objectives) {
        objectives.emplace_back(Report::Paragraph{{{objective.name}}});
    }
    if (objectives.size() > 1) {
        sheet.bands.push_back({{1, objectives}});
    }
    return sheet;
}

} // namespace hmr

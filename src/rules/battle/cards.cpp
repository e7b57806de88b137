#include "rules/battle/cards.h"

#include "core/text.h"
#include "rules/battle/fire.h"
#include "rules/battle/morale.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iterator>
#include <utility>
#include <vector>

namespace hmr {

std::string specialRulesOf(const Unit& unit) {
    std::vector<std::string> parts;
    addIf(parts, unit.maySkirmish, "May skirmish");
    addIf(parts, unit.mayMix, "Ordre mixte");
    addIf(parts, unit.oldGuard, "Old Guard");
    addIf(parts, unit.lesser, "Less trained");
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string scaleOf(const Unit& unit, const BattleFigures& figures) {
    return isBattery(unit) ? counted(unit.figures, "gun", "guns") + ", shown by two models"
                           : fmt::format("{} men, {} mm in one rank", unit.figures * figures.menPerFigure,
                                         unit.figures * figures.frontage.at(isCavalry(unit) ? 1 : 0));
}

Report::Table distinctionsTable(const BattleRules& rules) {
    Report::Table table{.columns = {{"Nation", 1}, {"Distinctions", 4.8}}, .ruled = true};
    for (const PowerInfo& power : onOffer(rules.powers)) {
        std::vector<std::string> parts{fmt::format("A die for {} figures", power.figuresPerDie)};
        addIf(parts, power.infantryMorale != 0, "infantry morale " + withSign(power.infantryMorale) + "†");
        addIf(parts, power.lineMelee != 0, "line " + withSign(power.lineMelee) + " in melee†");
        addIf(parts, power.dragoonMelee != 0, "dragoons " + withSign(power.dragoonMelee) + " in melee†");
        addIf(parts, power.losesTies, "cavalry lose ties to the French†");
        addIf(parts, power.recall > 1, fmt::format("recall on {}+†", power.recall));
        addIf(parts, power.dropsIntoLine > 0,
              fmt::format("a column near the enemy forms line on 1–{}†", power.dropsIntoLine));
        addIf(parts, power.lineOnFailure, "a column that fails to close forms line†");
        addIf(parts, power.ordreMixte, "ordre mixte");
        addIf(parts, power.masse, "masse for square");
        table.rows.push_back(
            {cellOf(power.name, Span::Style::Strong), cellOf(fmt::format("{}", fmt::join(parts, "; ")))});
    }
    return table;
}

std::vector<Report::Block> figureTables(const BattleFigures& figures) {
    const auto table = [](std::vector<Report::Table::Column> columns,
                          const std::vector<std::vector<std::string>>& rows) {
        Report::Table made{.columns = std::move(columns), .ruled = true};
        for (const auto& row : rows) {
            std::ranges::transform(row, std::back_inserter(made.rows.emplace_back()),
                                   [](const std::string& text) { return cellOf(text); });
        }
        return made;
    };
    const auto inches = [](int length) { return fmt::format("{}″", length); };
    const auto score = [](int needs) { return fmt::format("{}+", needs); };
    std::vector<std::vector<std::string>> fire{
        {"Muskets", inches(figures.musketRange), score(figures.musketNeeds)}};
    for (const GunRange band : {GunRange::Close, GunRange::Medium, GunRange::Long}) {
        const auto index = static_cast<std::size_t>(band);
        fire.push_back({"Guns, " + lowered(nameOf(band)), inches(figures.bands.at(index)),
                        score(figures.bandNeeds.at(index))});
    }
    std::vector<std::vector<std::string>> morale;
    for (const Mettle mettle : allMettles) {
        morale.push_back(
            {std::string(nameOf(mettle)), score(figures.morale.at(static_cast<std::size_t>(mettle)))});
    }
    return {table({{"Infantry†", 2}, {"Moves"}}, {{"Column", inches(figures.columnMove)},
                                                  {"Line", inches(figures.lineMove)},
                                                  {"Ordre mixte", inches(figures.mixteMove)}}),
            table({{"Fire†", 2}, {"Range"}, {"Hits on"}}, fire),
            table({{"Morale†", 2}, {"Passes on"}}, morale)};
}

std::vector<Report::Sheet> brigadeCards(const BattleView& view) {
    std::vector<Report::Sheet> sheets;
    for (const BattleBrigade& brigade : view.battle.brigades) {
        // A player who has several brigades under one general's name has them on one card.
        const std::string player = textOr(brigade.general, titleOf(brigade));
        const auto known = std::ranges::find(sheets, player, &Report::Sheet::title);
        Report::Sheet& sheet = known != sheets.end()
                                   ? *known
                                   : sheets.emplace_back(Report::Sheet{.title = player,
                                                                       .subtitle = titleOf(view.battle),
                                                                       .brand = "Le Baton",
                                                                       .fillHeading = "Orders and notes"});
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
    for (Report::Sheet& sheet : sheets) {
        sheet.bands.insert(sheet.bands.end(), objectives.size() > 1 ? 1 : 0, {{1, objectives}});
    }
    return sheets;
}

} // namespace hmr

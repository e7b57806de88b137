#include "core/text.h"
#include "rules/campaign/views.h"
#include "rules/character/arms.h"
#include "rules/combat/declaring.h"
#include "rules/combat/fighter_pool.h"
#include "rules/combat/survey.h"
#include "rules/combat/to_dos.h"
#include "rules/dice/throws.h"
#include "rules/papers/papers.h"
#include "rules/papers/reference.h"
#include "rules/skirmish/prompts.h"
#include "rules/skirmish/tallies.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

using Blocks = std::vector<Report::Block>;
using Style = Span::Style;

/// Adds the wound figures, five across, each under its name.
void addFigures(Report::Sheet& sheet, const std::vector<const Character*>& men, const CharacterRules& rules) {
    constexpr std::size_t across = 5;
    for (std::size_t index = 0; index < men.size(); ++index) {
        if (index % across == 0) {
            sheet.bands.emplace_back(across);
        }
        sheet.bands.back()[index % across].blocks = {
            Report::Heading{men[index]->name.empty() ? "" : shortName(*men[index], rules), {}},
            figureOf(*men[index], rules)};
    }
}

void addToDos(Report::Sheet& sheet, const Campaign& campaign) {
    std::vector<std::string> owed;
    for (const ToDo& toDo : campaign.combat->toDos) {
        owed.push_back(describe(toDo, campaign.roster, campaign.rules->character));
    }
    if (!owed.empty()) {
        sheet.bands.push_back({{1, {entryOf("Still owed", fmt::format("{}", fmt::join(owed, "; ")))}}});
    }
}

std::string placeOf(const CombatView& view, const Fighter& fighter) {
    std::vector<std::string> parts{fighter.camp == Camp::Ours ? "ours" : "enemy"};
    addIf(parts, fighter.quit != Quit::No, fighter.quit == Quit::Fled ? "fled" : "surrendered");
    addIf(parts, fighter.hidden || view.unseen(fighter), fighter.hidden ? "hidden" : "under fog");
    addIf(parts, fighter.mounted, "mounted");
    if (const auto range = view.standing(fighter) ? rangeOf(view, fighter) : std::nullopt) {
        parts.push_back(fmt::format("{} yd ({})", range->yards, nameOf(range->band)));
    }
    if (const Fighter* foe = nearestFoe(view, fighter);
        foe != nullptr && !coverBetween(view, *foe, fighter).empty()) {
        parts.emplace_back("cover");
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::vector<Report::Cell> rowOf(const CombatView& view, const Fighter& fighter, const std::string& key) {
    std::vector<std::string> actions;
    for (const Action& action : fighter.actions) {
        actions.push_back(describe(view, fighter, action));
    }
    std::vector<std::string> arms;
    for (const Arm& arm : view.armsOf(fighter)) {
        const WeaponInfo& weapon = view.weaponOf(fighter, arm.id);
        const auto load = fighter.loads.find(arm.id);
        arms.push_back(fmt::format("{}{}", weapon.name,
                                   load != fighter.loads.end()
                                       ? fmt::format(" ({} to load)", load->second.roundsLeft)
                                   : weapon.yards ? " (loaded)"
                                                  : ""));
    }
    const Character* character = view.characterOf(fighter);
    return {{.spans = {{key + "  " + view.nameOf(fighter), Style::Strong},
                       {"\n" + placeOf(view, fighter), Style::Quiet}}},
            cellOf(fmt::format("{}", fmt::join(actions, ", "))),
            cellOf((rollNeed(view, fighter) == RollNeed::None ? "" : textOf(poolOf(view, fighter))) +
                   (fighter.turn.roll ? ": " + setsText(*fighter.turn.roll) : "")),
            cellOf(fmt::format("{}{}", fmt::join(arms, ", "), fighter.bayonetFixed ? "; bayonet fixed" : "")),
            cellOf(character != nullptr
                       ? describeCondition(*character, view.characters)
                       : fmt::format("{} standing, Threat {}", fighter.mob->men, fighter.mob->threat))};
}

Report::Sheet sheetOf(const Campaign& campaign, const CombatView& view, const FighterKeys& keys) {
    Report::Table table{.columns = {{"", 4}, {"Declared", 3.4}, {"Pool", 1.5}, {"Arms", 4.4}, {"State", 3}},
                        .ruled = true};
    std::vector<const Character*> men;
    for (const Fighter& fighter : view.fight.fighters) {
        table.rows.push_back(rowOf(view, fighter, keys.at(fighter.id)));
        if (!fighter.mob) {
            men.push_back(view.characterOf(fighter));
        }
    }
    std::vector<std::string> queue;
    for (const auto* steps : {&view.fight.queue, &view.fight.guards}) {
        for (const Step& step : *steps) {
            queue.push_back(fmt::format("{} {}{}", textOf(step.set), view.nameOf(view.fighter(step.who)),
                                        steps == &view.fight.guards ? ", defending" : ""));
        }
    }
    Report::Sheet sheet{.title = view.fight.name,
                        .subtitle = fmt::format("Round {}", view.fight.round),
                        .brand = std::string(brand),
                        .bands = {{{1, {table}}}},
                        .fillHeading = "Notes",
                        .footer = legendOf(Character{}, view.characters)};
    if (!queue.empty()) {
        sheet.bands.push_back({{1, {entryOf("Yet to resolve", fmt::format("{}", fmt::join(queue, "; ")))}}});
    }
    addToDos(sheet, campaign);
    addFigures(sheet, men, view.characters);
    sheet.bands.push_back({{1, groundOnPaper(view, campaign.pictures, keys)}});
    return sheet;
}

/// Returns a table with a row for each of `names`, and a column for each round.
Report::Table roundsTable(const std::vector<std::pair<std::string, std::string>>& names, int first,
                          int last) {
    Report::Table table{.columns = {{"", 2.4}, {"", 3}}, .ruled = true};
    for (int round = first; round <= last; ++round) {
        table.columns.push_back({fmt::format("Round {}", round), 1.4});
    }
    for (const auto& [name, now] : names) {
        table.rows.push_back({cellOf(name, Style::Strong), cellOf(now + "\n", Style::Quiet)});
        table.rows.back().resize(table.columns.size(), cellOf("______"));
    }
    return table;
}

Report::Sheet sheetOf(const Campaign& campaign, const SkirmishView& view) {
    const Skirmish& skirmish = view.skirmish;
    const Tallies tallies = talliesShown(skirmish, view.rules);
    std::vector<std::pair<std::string, std::string>> rows{{"Next roll", "now " + withSign(tallies.next)},
                                                          {"Final roll", "now " + withSign(tallies.last)}};
    std::vector<const Character*> men;
    for (const Skirmisher& man : skirmish.men) {
        men.push_back(&view.roster.at(man.id));
        rows.emplace_back(view.nameOf(man.id) + (skirmish.commander == man.id ? ", in command" : ""),
                          fmt::format("{}, {}; faces {}d{}{}; {}", describe(view, man, Duty::Act),
                                      textOf(poolOf(view, man, Duty::Act)), man.enemyDice,
                                      man.orderDice > 0 ? fmt::format("; {} order dice", man.orderDice) : "",
                                      man.bout.roll ? "; has rolled " + setsText(*man.bout.roll) : "",
                                      describeCondition(*men.back(), view.characters)));
    }
    Report::Sheet sheet{.title = titleOf(skirmish),
                        .subtitle = fmt::format("Round {} · Difficulty {} · Threat {} · their commander {}d",
                                                skirmish.round, view.difficulty(), view.threat(),
                                                skirmish.terms.leader),
                        .brand = std::string(brand),
                        .bands = {{{1, {roundsTable(rows, skirmish.round, view.difficulty())}}}},
                        .fillHeading = "Notes",
                        .footer = legendOf(Character{}, view.characters)};
    addToDos(sheet, campaign);
    addFigures(sheet, men, view.characters);
    return sheet;
}

} // namespace

Report blankSkirmishTracker(const Campaign& campaign) {
    constexpr std::size_t men = 5;
    std::vector<std::pair<std::string, std::string>> rows{{"Commander", "his set, and order dice"},
                                                          {"Next roll", "the men’s contests"},
                                                          {"Final roll", "his own rolls"}};
    rows.insert(rows.end(), men, {"____________", "enemy dice, and shaken"});
    Report::Sheet sheet{.title = "A skirmish",
                        .subtitle = "Objective ______________________________________",
                        .brand = std::string(brand),
                        .summary = "Difficulty ___   Threat ___",
                        .bands = {{{1, {roundsTable(rows, 1, campaign.rules->skirmish.mostDifficulty)}}}},
                        .footer = legendOf(Character{}, campaign.rules->character)};
    const Character nobody;
    addFigures(sheet, std::vector(men, &nobody), campaign.rules->character);
    Blocks rules{Report::Heading{"The rules in force", {}}};
    for (const RuleText& rule : campaign.rules->reference) {
        if (rule.topic == RuleText::Topic::Skirmishes && rule.screen) {
            rules.emplace_back(paragraphOf(rule, campaign.rules));
        }
    }
    rules.emplace_back(Report::Paragraph{{{std::string(marksLegend), Span::Style::Quiet}}, true});
    sheet.bands.push_back({{1, rules}});
    return {"Skirmish tracker", {sheet}};
}

Report presentFights(const Campaign& campaign, FighterKeys keys) {
    Report report{.title = "The present fight"};
    if (const auto view = combatOf(campaign)) {
        int number = 10;
        for (const Fighter& fighter : view->fight.fighters) {
            number += keys.emplace(fighter.id, std::to_string(number)).second ? 1 : 0;
        }
        report.sheets.push_back(sheetOf(campaign, *view, keys));
    }
    if (const auto view = skirmishOf(campaign); view && view->skirmish.stage != Skirmish::Stage::Setup) {
        report.sheets.push_back(sheetOf(campaign, *view));
    }
    return report;
}

} // namespace hmr

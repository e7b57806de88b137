#include "rules/character/sheet.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/advantages.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/points.h"
#include "rules/character/roster.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

namespace {

using Blocks = std::vector<Report::Block>;
using Style = Span::Style;

Report::Paragraph paragraph(std::string text) {
    return {{{std::move(text)}}};
}

/// Lays out one sheet. A blank one has the same lines, without the figures.
class SheetMaker {
public:
    SheetMaker(const Character& character, bool blank, const CharacterRules& rules)
        : character_(character), blank_(blank), rules_(rules) {}

    Report::Sheet make() const {
        const int xp = experience(character_).total();
        Report::Sheet sheet{.title = blank_ ? "" : fullName(character_, rules_),
                            .subtitle = blank_ ? "Name, rank and regiment" : subtitle(),
                            .brand = std::string(brand),
                            .summary = blank_ ? "Purse ________________   XP ______"
                                              : fmt::format("Purse {} · {} XP {}", textOf(character_.purse),
                                                            std::abs(xp), xp < 0 ? "overspent" : "to spend"),
                            .footer = legendOf(character_, rules_) + " · * has a Master Die"};
        Report::Band top;
        constexpr std::size_t across = allStats.size() / 2;
        // Every stat in the upper row takes the same depth, so that the lower row starts level.
        std::size_t depth = 0;
        for (std::size_t column = 0; column < across; ++column) {
            depth = std::max(depth, skillRows(allStats[column]).size());
        }
        for (std::size_t column = 0; column < across; ++column) {
            Blocks blocks;
            addStat(blocks, allStats[column], depth);
            addStat(blocks, allStats[column + across], 0);
            top.push_back({1, std::move(blocks)});
        }
        top.push_back({1.1, wounds()});
        sheet.bands = {top, {{1, arms()}}, {{1, reputations()}}, {{1, advantages()}, {1, kit()}}};
        if (character_.magic->tradition != Tradition::None || !character_.magic->spells.empty()) {
            sheet.bands.push_back({{1, magic()}});
        }
        if (trimmed(character_.history + character_.notes).empty()) {
            sheet.fillHeading = "Notes";
        } else {
            Blocks notes{Report::Heading{"Notes", {}}};
            for (const std::string& text : {character_.history, character_.notes}) {
                if (!trimmed(text).empty()) {
                    notes.emplace_back(paragraph(text));
                }
            }
            sheet.bands.push_back({{1, notes}});
            sheet.fillHeading = "";
        }
        return sheet;
    }

private:
    std::string subtitle() const {
        std::vector<std::string> parts;
        if (character_.rank &&
            !fullName(character_, rules_).starts_with(byId(rules_.ranks, *character_.rank).name)) {
            parts.push_back(byId(rules_.ranks, *character_.rank).name);
        }
        if (!character_.regiment.empty()) {
            parts.push_back(character_.regiment);
        }
        if (character_.nation) {
            parts.push_back(byId(rules_.nations, *character_.nation).name);
        }
        return fmt::format("{}", fmt::join(parts, " · "));
    }

    std::vector<std::vector<Report::Cell>> skillRows(Stat stat) const {
        std::vector<std::vector<Report::Cell>> rows;
        if (blank_) {
            for (const SkillInfo& skill : rules_.skills) {
                if (skill.stat == stat && offered(skill, rules_)) {
                    rows.push_back({{.spans = {{skill.name +
                                                (skill.listed == SkillInfo::Listed::Named ? " ______" : "")}},
                                     .across = 2},
                                    cellOf("___")});
                }
            }
            return rows;
        }
        for (const SkillRef& ref : listedSkills(character_, stat, rules_)) {
            const int level = trainingIn(character_, ref).level;
            const Pool pool = sheetPool(character_, ref, rules_);
            Report::Cell name = cellOf(nameOf(ref, rules_));
            const Report::Cell dice = cellOf(fmt::format("{}{}d", pool.master ? "*" : "", pool.dice),
                                             level > 0 ? Style::Strong : Style::Plain);
            name.across = level > 0 ? 1 : 2;
            rows.push_back(level > 0 ? std::vector{name, cellOf(std::to_string(level)), dice}
                                     : std::vector{name, dice});
        }
        return rows;
    }

    void addStat(Blocks& blocks, Stat stat, std::size_t depth) const {
        Report::Table table{.columns = {{"", 7.4}, {"", 0.9, true}, {"", 1.9, true}},
                            .rows = skillRows(stat)};
        table.rows.resize(std::max(depth, table.rows.size()));
        blocks.emplace_back(
            Report::Heading{std::string(nameOf(stat)), blank_ ? "" : std::to_string(character_.stat(stat))});
        blocks.emplace_back(std::move(table));
    }

    Blocks wounds() const {
        const auto pool = [&](const StatAndSkill& roll, std::string_view occasion) {
            return blank_ ? "____" : textOf(occasionPool(character_, roll, occasion, rules_));
        };
        Blocks blocks{
            Report::Heading{"Wounds", {}}, figureOf(character_, rules_), paragraph("/ Shock    × Killing"),
            paragraph(fmt::format("Collapse {} · Bleeding {}", pool(rules_.rolls.collapse, "collapse"),
                                  pool(rules_.rolls.bleeding, "bleeding")))};
        for (const std::string& affliction : afflictionsOf(character_, rules_)) {
            blocks.emplace_back(Report::Paragraph{{{affliction, Style::Strong}}});
        }
        return blocks;
    }

    Blocks arms() const {
        Report::Table table{.columns = {{"", 4.2},
                                        {"Pool", 1.5},
                                        {"Width 2", 1.9},
                                        {"Width 3", 1.9},
                                        {"Width 4", 1.9},
                                        {"Yards at +1d / 0 / −1d", 3.9},
                                        {"Reload", 3.9}},
                            .ruled = true};
        for (const Arm& arm : character_.arms) {
            const WeaponInfo& weapon = byId(rules_.weapons, arm.weapon);
            std::vector row{cellOf(weapon.name, Style::Strong),
                            cellOf(textOf(weaponPool(character_, weapon, rules_)))};
            for (int width = 2; width <= 4; ++width) {
                row.push_back(cellOf(damageText(weapon, width)));
            }
            if (weapon.yards) {
                row.push_back({.spans = {{rangeText(weapon)},
                                         {weapon.note.empty() ? "" : "\n" + weapon.note, Style::Quiet}}});
                row.push_back({.boxes = weapon.reload});
            } else {
                row.push_back({.spans = {{weapon.note, Style::Quiet}}, .across = 2});
            }
            table.rows.push_back(std::move(row));
        }
        return {Report::Heading{"Arms", {}}, table, Report::Lines{blank_ ? 4 : 1}};
    }

    Blocks reputations() const {
        Report::Table table{
            .columns = {{"", 5},
                        {"With", 4.2},
                        {"Kind", 2.3},
                        {"Dice (cross off)", 2.7},
                        {fmt::format("Repair (Difficulty {} + damaged)", rules_.reputation.repairDifficulty),
                         5}},
            .ruled = true};
        for (const Reputation& reputation : character_.reputations) {
            const StatAndSkill& repair = repairRoll(reputation.kind, rules_);
            const std::string pool = fmt::format("{} {}", byId(rules_.skills, repair.skill).name,
                                                 textOf(occasionPool(character_, repair, "repair", rules_)));
            table.rows.push_back(
                {cellOf(titleOf(reputation), Style::Strong), cellOf(reputation.party),
                 cellOf(std::string(nameOf(reputation.kind))),
                 reputation.gone() ? cellOf("lost", Style::Quiet)
                                   : Report::Cell{.boxes = reputation.rating, .crossed = reputation.damaged},
                 cellOf(reputation.gone() ? "" : pool)});
        }
        return {Report::Heading{"Reputations", {}}, table, Report::Lines{blank_ ? 4 : 1}};
    }

    Blocks advantages() const {
        Blocks blocks{Report::Heading{"Advantages and Problems", {}}};
        for (const Advantage& advantage : character_.advantages) {
            blocks.emplace_back(entryOf(nameOf(advantage, rules_), effectOf(advantage, rules_)));
        }
        for (const Problem& problem : character_.problems) {
            blocks.emplace_back(entryOf(nameOf(problem, rules_), effectOf(problem, rules_)));
        }
        if (blocks.size() == 1) {
            blocks.emplace_back(Report::Lines{blank_ ? 4 : 1});
        }
        return blocks;
    }

    Blocks magic() const {
        Report::Table table{.columns = {{"", 5.6}, {"Dice", 2.6}, {"", 11}}, .ruled = true};
        for (const Spell& spell : character_.magic->spells) {
            const std::string pool =
                spell.intensity
                    ? ", " + textOf(settle(skillDraft(character_, casting(character_, spell, rules_).stat,
                                                      SkillRef{rules_.rolls.sorcery, {}}, rules_),
                                           rules_.dice))
                    : "";
            table.rows.push_back(
                {cellOf(titleOf(spell), Style::Strong),
                 cellOf(diceText(spell) + pool),
                 {.spans = {{spell.effect + " "}, {spell.method + " " + powersText(spell), Style::Quiet}}}});
        }
        return {Report::Heading{"Magic", {}}, paragraph(describeMagic(character_, rules_)), table};
    }

    Blocks kit() const {
        Blocks blocks{Report::Heading{"Kit", {}}};
        for (const ArmourId& piece : character_.armour) {
            blocks.emplace_back(paragraph(describe(byId(rules_.armour, piece), rules_)));
        }
        if (!trimmed(character_.kit).empty()) {
            blocks.emplace_back(paragraph(character_.kit));
        }
        blocks.emplace_back(Report::Lines{blank_ ? 4 : 1});
        return blocks;
    }

    const Character& character_;
    bool blank_;
    const CharacterRules& rules_;
};

} // namespace

Report::Sheet characterSheet(const Character& character, const CharacterRules& rules) {
    return SheetMaker(character, false, rules).make();
}

Report::Sheet blankSheet(const CharacterRules& rules) {
    const Character nobody = newCharacter({}, rules);
    return SheetMaker(nobody, true, rules).make();
}

} // namespace hmr

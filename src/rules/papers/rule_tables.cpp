#include "core/text.h"
#include "rules/battle/cards.h"
#include "rules/character/arms.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"
#include "rules/dice/odds.h"
#include "rules/papers/reference.h"
#include "rules/realm/gazette.h"
#include "rules/regiment/reports.h"
#include "rules/warband/lists.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr {

namespace {

using Table = Report::Table;

/// The first cell is strong.
void addRow(Table& table, const std::vector<std::string>& texts) {
    std::vector<Report::Cell>& row = table.rows.emplace_back();
    for (const std::string& text : texts) {
        row.push_back(cellOf(text, row.empty() ? Span::Style::Strong : Span::Style::Plain));
    }
}

template <class Rows, class Describe>
Table listing(std::vector<Table::Column> columns, const Rows& rows, Describe describe) {
    Table table{.columns = std::move(columns), .ruled = true};
    for (const auto& row : rows) {
        if (const std::vector<std::string> texts = describe(row); !texts.empty()) {
            addRow(table, texts);
        }
    }
    return table;
}

using Texts = std::vector<std::string>;

Table odds(const CharacterRules& rules) {
    constexpr std::array difficulties{1, 3, 5, 7, 9};
    Table table{.columns = {{"Difficulty", 1.6}}, .ruled = true};
    for (int dice = 2; dice <= rules.dice.mostDice; ++dice) {
        table.columns.push_back({fmt::format("{}d", dice)});
    }
    for (const int difficulty : difficulties) {
        Texts texts{difficulty == 1 ? "Any set" : std::to_string(difficulty)};
        for (int dice = 2; dice <= rules.dice.mostDice; ++dice) {
            texts.push_back(percent(chance({.dice = dice}, difficulty)));
        }
        addRow(table, texts);
    }
    return table;
}

std::string houseMark(Origin origin) {
    return origin == Origin::Gm ? " (house)" : "";
}

Table weapons(const CharacterRules& rules) {
    return listing({{"Weapon", 4.4}, {"Damage", 4.4}, {"Yards", 2.8}, {"Reload", 1.3}, {"", 7}},
                   rules.weapons, [](const WeaponInfo& weapon) {
                       return weapon.retired || weapon.natural
                                  ? Texts{}
                                  : Texts{weapon.name + houseMark(weapon.origin), damageText(weapon),
                                          weapon.yards ? rangeText(weapon) : "",
                                          weapon.reload > 0 ? std::to_string(weapon.reload) : "",
                                          weapon.note};
                   });
}

Table companyActions(const CompanyRules& rules) {
    return listing({{"Action", 3}, {"Pool", 3}, {"Against", 3}}, rules.actions,
                   [&](const CompanyRules::Action& action) {
                       std::vector<std::string_view> pool;
                       for (const Quality quality : action.pool) {
                           pool.push_back(nameOf(quality));
                       }
                       std::string against = action.answers ? byId(rules.actions, *action.answers).name : "";
                       for (const CompanyRules::Aim& aim : action.aims) {
                           against = aim.blockedBy ? byId(rules.actions, *aim.blockedBy).name
                                     : aim.effect == CompanyRules::Aim::Effect::Raise
                                         ? fmt::format("{}, for good", nameOf(*aim.quality))
                                         : against;
                       }
                       return Texts{action.name + (action.origin == Origin::Ours ? " (ours)" : ""),
                                    fmt::format("{}", fmt::join(pool, " + ")), against};
                   });
}

} // namespace

Report::Table tableOf(RuleTable table, const RulesInForce& rules) {
    const CharacterRules& c = rules->character;
    switch (table) {
    case RuleTable::Odds: return odds(c);
    case RuleTable::Regiments: return regimentsTable(rules->regiment);
    case RuleTable::Fortunes: return fortunesTable(rules->regiment);
    case RuleTable::Distinctions: return distinctionsTable(rules->battle);
    case RuleTable::Endowments: return endowmentsTable(rules->realm);
    case RuleTable::Troops: return troopsTable(rules->warband);
    case RuleTable::Weapons: return weapons(c);
    case RuleTable::CompanyActions: return companyActions(rules->company);
    case RuleTable::Skills:
        return listing({{"Skill", 2}, {"Stat", 1.5}, {"For", 5}}, c.skills, [&](const SkillInfo& skill) {
            return offered(skill, c) ? Texts{skill.name, std::string(nameOf(skill.stat)), skill.use}
                                     : Texts{};
        });
    case RuleTable::Advantages:
        return listing({{"Advantage", 3}, {"Points", 1.6}, {"Effect", 8}, {"Whose", 2.6}},
                       onOffer(c.advantages), [](const AdvantageInfo& info) {
                           return Texts{info.name, fmt::format("{}", fmt::join(info.costs, ", ")),
                                        info.effect, std::string(nameOf(info.origin))};
                       });
    case RuleTable::Problems:
        return listing({{"Problem", 2}, {"Effect", 6}}, onOffer(c.problems), [](const ProblemInfo& info) {
            return Texts{info.name + houseMark(info.origin), info.effect};
        });
    case RuleTable::Locations:
        return listing(
            {{"Height", 1}, {"Location", 2}, {"Boxes", 1}}, figureOf(Character{}, c),
            [](const FigurePart& part) { return Texts{part.label, part.name, std::to_string(part.boxes)}; });
    case RuleTable::Armour:
        return listing({{"Armour", 5}, {"Weight", 2}}, onOffer(c.armour), [&](const ArmourInfo& piece) {
            return Texts{describe(piece, c), piece.medium ? "medium" : "light"};
        });
    case RuleTable::Leaders:
        return listing({{"Width", 1}, {"Their commander", 3}, {"Tactics", 1}}, rules->skirmish.leaders,
                       [](const SkirmishRules::Leader& leader) {
                           return Texts{leader.width == 0 ? "No set" : std::to_string(leader.width),
                                        leader.name, fmt::format("{}d", leader.dice)};
                       });
    case RuleTable::Spells:
        return listing({{"Spell", 2.4}, {"Dice", 1.4}, {"XP", 0.6}, {"Effect", 7}}, c.magic.spells,
                       [&](const Spell& spell) {
                           return Texts{spell.name, diceText(spell),
                                        std::to_string(priceOf(spell, c.magic).xp), spell.effect};
                       });
    case RuleTable::Creatures: break;
    }
    return listing({{"Creature", 2}, {"Hit locations", 7}}, c.creatures, [&](const CreatureInfo& kind) {
        return Texts{kind.name, legendOf({.creature = kind.id}, c)};
    });
}

} // namespace hmr

#include "rules/papers/reference.h"

#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

namespace hmr {

namespace {

std::map<std::string, int> figuresOf(const Rulebook& book) {
    const CharacterRules& c = book.character;
    const CreationRules& costs = c.creation;
    const CombatRules& combat = book.combat;
    return {{"most_dice", c.dice.mostDice},
            {"extra_action", c.dice.extraActionPenalty},
            {"called_shot", c.dice.calledShotPenalty},
            {"aim", c.dice.aimBonus},
            {"most_aim", c.dice.mostAimBonus},
            {"budget", costs.budgets.front().points},
            {"free_stat", costs.freeStat},
            {"stat_cost", costs.statCost},
            {"skill_cost", costs.skillCost},
            {"master_cost", costs.masterCost},
            {"master_needs", costs.masterNeeds},
            {"limit_at_creation", costs.limitAtCreation},
            {"limit_in_play", costs.limitInPlay},
            {"most_problems", costs.mostProblems},
            {"problem_xp", costs.problemXp},
            {"stat_xp", costs.statXp},
            {"skill_xp", costs.skillXp},
            {"master_xp", costs.masterXp},
            {"most_reputation", c.reputation.mostDice},
            {"repair", c.reputation.repairDifficulty},
            {"stranger", c.reputation.strangerPenalty},
            {"hindrance", c.reputation.hindrancePenalty},
            {"disavowal", c.reputation.disavowalHarm},
            {"breach", c.reputation.breachHarm},
            {"dazed", c.burdens.dazedPenalty},
            {"fever", c.burdens.feverPenalty},
            {"infection", c.burdens.infectionDifficulty},
            {"infection_hours", combat.infection.hours},
            {"infection_killing", combat.infection.killing},
            {"treated", combat.infection.treatedWidth},
            {"burden", c.burdens.mediumArmourDifficulty},
            {"close", combat.closeRangeBonus},
            {"long", combat.longRangePenalty},
            {"long_armour", combat.longRangeArmour},
            {"defending", combat.defendingArmour},
            {"bayonet", combat.bayonetFirePenalty},
            {"mishap", combat.mishapFace},
            {"maiming", combat.maimingKilling},
            {"week", combat.daysToMendKilling},
            {"deep", combat.bleeding.width},
            {"hourly", combat.bleeding.hourly},
            {"every_minute", combat.bleeding.everyMinute},
            {"every_round", combat.bleeding.everyRound},
            {"bleed", combat.bleeding.shock},
            {"afoot", combat.movement.afoot},
            {"mounted", combat.movement.mounted},
            {"bad_leg", combat.movement.badLeg},
            {"step", combat.movement.step},
            {"reach", combat.movement.reach},
            {"close_behind", combat.movement.closeBehind},
            {"escape", combat.movement.escape},
            {"mob_dice", combat.mobs.mostDice},
            {"mob_width", combat.mobs.widestSet},
            {"display_kill", combat.displayKillPenalty},
            {"ball_shock", combat.cannon.limbShock},
            {"shell_shock", combat.cannon.shellShock},
            {"shell_killing", combat.cannon.shellKilling},
            {"base_threat", book.skirmish.baseThreat},
            {"most_modifier", book.skirmish.mostModifier},
            {"most_difficulty", book.skirmish.mostDifficulty},
            {"enemy_dice", book.skirmish.baseEnemyDice},
            {"recovery", book.skirmish.shakenRecovery},
            {"cheating", book.gambling.cheatingDice},
            {"march_miles", book.peninsula->milesADay},
            {"road_percent", book.peninsula->roadPercent},
            {"highest_quality", book.company.highestQuality},
            {"highest_raise", book.company.highestRaise},
            {"deeds", book.company.mostDeeds},
            {"asset", book.company.assetDice},
            {"asset_once", book.company.assetDiceOnce},
            {"quality_cost", c.magic.powerCost},
            {"least_cost", c.magic.leastPowerCost},
            {"hard", c.magic.hardFactor},
            {"wiggle", c.magic.wiggleFactor},
            {"points_per_xp", c.magic.pointsPerXp},
            {"intensity_xp", c.magic.xpPerIntensity}};
}

template <class Rows>
bool names(const Rows& rows, std::string_view term) {
    return std::ranges::any_of(
        rows, [&](const auto& row) { return !row.name.empty() && term.starts_with(row.name); });
}

} // namespace

std::string textOf(const RuleText& rule, const RulesInForce& rules) {
    std::string text = rule.text;
    if (text.find('{') != std::string::npos) {
        for (const auto& [name, figure] : figuresOf(*rules)) {
            text = replaced(std::move(text), fmt::format("{{{}}}", name), std::to_string(figure));
        }
        for (const auto& [name, figure] : rules->figures) {
            text = replaced(std::move(text), fmt::format("{{{}}}", name), figure);
        }
    }
    for (const Switch& each : switches) {
        if (rules.house().*each.on && contains(rule.switches, each.key)) {
            text += fmt::format(" House rule in force: {}.", each.name);
        }
    }
    return text;
}

Report::Paragraph paragraphOf(const RuleText& rule, const RulesInForce& rules) {
    const char* mark = rule.origin == Origin::Ours ? "†" : rule.origin == Origin::Unconfirmed ? "‡" : "";
    return entryOf(rule.title + mark, textOf(rule, rules));
}

std::optional<Report::Table> tableOf(const RuleText& rule, const RulesInForce& rules) {
    return rule.table ? std::optional(tableOf(*rule.table, rules)) : std::nullopt;
}

const RuleText& ruleFor(std::string_view term, const RulesInForce& rules) {
    const std::vector<RuleText>& all = rules->reference;
    const auto showing = [&](RuleTable table) -> const RuleText& {
        return *std::ranges::find(all, std::optional(table), &RuleText::table);
    };
    if (const auto titled = std::ranges::find(all, term, &RuleText::title); titled != all.end()) {
        return *titled;
    }
    const CharacterRules& characters = rules->character;
    for (const bool whole : {true, false}) {
        for (const RuleText& rule : all) {
            if (std::ranges::any_of(rule.terms, [&](const std::string& known) {
                    return whole ? term == known : term.starts_with(known);
                })) {
                return rule;
            }
        }
        if (whole && names(characters.weapons, term)) {
            return showing(RuleTable::Weapons);
        }
        if (whole && names(characters.advantages, term)) {
            return showing(RuleTable::Advantages);
        }
    }
    return names(characters.skills, term) ? showing(RuleTable::Skills) : all.front();
}

} // namespace hmr

#include "rules/character/changes.h"

#include "core/lookup.h"
#include "rules/character/advantages.h"
#include "rules/character/points.h"
#include "rules/character/skills.h"
#include "rules/character/spellcraft.h"
#include "rules/character/wounds.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string_view>
#include <utility>

namespace hmr {

namespace {

struct Line {
    std::string id;
    std::string what;
    std::string value;
};

/// The whole sheet as labelled lines, so that one comparison serves for all of it.
std::vector<Line> linesOf(const Character& character, const CharacterRules& rules) {
    std::vector<Line> lines;
    const auto add = [&](std::string_view what, std::string value) {
        lines.push_back({std::string(what), std::string(what), std::move(value)});
    };
    const auto nameIn = [](const auto& table, const auto& id) {
        return id ? byId(table, *id).name : std::string();
    };
    add("Name", character.name);
    add("Sex", character.sex == Sex::Male ? "Man" : "Woman");
    add("Nation", nameIn(rules.nations, character.nation));
    add("Native language", character.nativeLanguage);
    add("Rank", nameIn(rules.ranks, character.rank));
    add("Troop type", nameIn(rules.troops, character.troop));
    add("Regiment", character.regiment);
    add("Points", fmt::format("{} of {}", pointsSpent(character, rules).total(), character.budget));
    for (const Stat stat : allStats) {
        add(nameOf(stat), std::to_string(character.stat(stat)));
    }
    for (const Training& training : character.skills) {
        add(nameOf(training.ref, rules),
            fmt::format("{}{}", training.level, training.master ? " with a Master Die" : ""));
    }
    for (const Advantage& advantage : character.advantages) {
        lines.push_back(
            {"advantage." + advantage.id.text, "Advantage",
             nameOf(advantage, rules) + (advantage.detail.empty() ? "" : ": " + advantage.detail)});
    }
    for (const Problem& problem : character.problems) {
        lines.push_back({toHex(problem.id.bits), "Problem",
                         nameOf(problem, rules) +
                             (problem.kind && !problem.detail.empty() ? ": " + problem.detail : "")});
    }
    for (const Reputation& reputation : character.reputations) {
        lines.push_back(
            {toHex(reputation.id.bits), fmt::format("{} Reputation", nameOf(reputation.kind)),
             fmt::format("{} {}{}, with {}", titleOf(reputation), reputation.rating,
                         reputation.damaged > 0 ? fmt::format(" ({} damaged)", reputation.damaged) : "",
                         reputation.party)});
    }
    for (const FigurePart& part : figureOf(character, rules)) {
        add("Wounds: " + part.name, part.shock + part.killing == 0
                                        ? ""
                                        : fmt::format("{} Shock, {} Killing", part.shock, part.killing));
    }
    add("Condition", fmt::format("{}", fmt::join(afflictionsOf(character, rules), "; ")));
    add("Magic", describeMagic(character, rules));
    for (const Spell& spell : character.magic->spells) {
        lines.push_back({toHex(spell.id.bits), "Spell",
                         fmt::format("{}, {}: {} {} {}", titleOf(spell), diceText(spell), powersText(spell),
                                     spell.effect, spell.method)});
    }
    for (const Grant& grant : character.grants) {
        lines.push_back(
            {toHex(grant.id.bits), "Free points", fmt::format("{}: {}", grant.points, grant.reason)});
    }
    std::vector<std::string> arms;
    for (const Arm& arm : character.arms) {
        arms.push_back(byId(rules.weapons, arm.weapon).name);
    }
    for (const ArmourId& piece : character.armour) {
        arms.push_back(byId(rules.armour, piece).name);
    }
    add("Arms", fmt::format("{}", fmt::join(arms, ", ")));
    add("Kit", character.kit);
    add("Purse", textOf(character.purse));
    for (const XpEntry& entry : character.xp) {
        lines.push_back({toHex(entry.id.bits), "XP", fmt::format("{:+}: {}", entry.amount, entry.reason)});
    }
    add("Portrait", character.portrait ? "picture " + character.portrait->text.substr(0, 6) : "");
    add("History", character.history);
    add("Notes", character.notes);
    return lines;
}

} // namespace

std::vector<Change> changesBetween(const Character& before, const Character& after,
                                   const CharacterRules& rules) {
    const auto old = linesOf(before, rules);
    const auto now = linesOf(after, rules);
    std::vector<Change> changes;
    for (const Line& line : now) {
        const Line* was = findById(old, line.id);
        if (was == nullptr || was->value != line.value) {
            changes.push_back({line.what, was == nullptr ? "" : was->value, line.value});
        }
    }
    for (const Line& line : old) {
        if (findById(now, line.id) == nullptr) {
            changes.push_back({line.what, line.value, ""});
        }
    }
    return changes;
}

} // namespace hmr

#include "rules/character/one_roll.h"

#include "core/lookup.h"
#include "rules/character/advantages.h"
#include "rules/character/creation.h"
#include "rules/character/points.h"
#include "rules/character/roster.h"
#include "rules/character/skills.h"
#include "rules/dice/one_roll.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

namespace hmr {

namespace {

/// Careers and events overlap. What would break a limit of creation is taken back, and spent again.
void respendExcess(Character& character, int points, const CharacterRules& rules) {
    const int limit = rules.creation.limitAtCreation;
    for (const Stat stat : allStats) {
        while (character.stat(stat) > limit) {
            const Stat lowest =
                std::ranges::min(allStats, {}, [&](Stat other) { return character.stat(other); });
            if (character.stat(lowest) >= limit) {
                break;
            }
            setStat(character, stat, character.stat(stat) - 1);
            setStat(character, lowest, character.stat(lowest) + 1);
        }
    }
    for (Training& training : character.skills) {
        training.level = std::min(training.level, limit);
    }
    int left = points - pointsSpent(character, rules).total();
    for (int level = 1; level <= limit; ++level) {
        for (const SkillId& skill : rules.oneRoll.spareSkills) {
            if (left >= rules.creation.skillCost && trainingIn(character, {skill, {}}).level == level - 1) {
                setLevel(character, {skill, {}}, level, rules);
                left -= rules.creation.skillCost;
            }
        }
    }
}

} // namespace

RollPrompt oneRollPrompt(const Character& character, const CharacterRules& rules) {
    RollPrompt prompt{
        .key = {character.id, "life"}, .name = nameOf(character), .pool = {.dice = rules.oneRoll.dice}};
    prompt.pool.terms.add("one-roll creation", rules.oneRoll.dice, Origin::Reign);
    return prompt;
}

void createByOneRoll(Character& character, const CharacterRules& rules, Context& context) {
    const OneRollTables& tables = rules.oneRoll;
    const RollPrompt prompt = oneRollPrompt(character, rules);
    const OneRoll made = throwOneRoll(prompt, context);
    const Roll& roll = made.roll;
    const std::vector<Set>& sets = made.sets;

    startAfresh(character, rules);
    for (const Stat stat : allStats) {
        setStat(character, stat, tables.startingStat);
    }
    // The widest set, the highest among equals, is the life that brought him to the army.
    Station station = tables.careers.at(sets.front().height - 1).station;
    std::vector<std::string> history;
    std::vector<int> spareDice = roll.waste();
    for (const Set set : sets) {
        const Career& career = tables.careers.at(set.height - 1);
        const int steps = std::min(set.width - 1, countOf(career.steps));
        for (int step = 0; step < steps; ++step) {
            addPackage(character, career.steps[step].package, rules);
            if (set == sets.front()) {
                station.rank = career.steps[step].rank.value_or(station.rank);
            }
        }
        history.push_back(
            fmt::format("{} ({}). {}{}", career.steps[steps - 1].name, textOf(set),
                        set == sets.front() ? "" : "In an earlier life: ", career.steps[steps - 1].story));
        // A career goes only so far; the dice beyond it are events.
        spareDice.insert(spareDice.end(), set.width - 1 - steps, set.height);
    }
    for (int die = 0; die < countOf(spareDice); ++die) {
        const auto& events = tables.events.at(spareDice[die] - 1);
        std::vector<std::string> names;
        std::ranges::transform(events, std::back_inserter(names), &LifeStep::name);
        const LifeStep& event =
            events.at(entryFor({character.id, fmt::format("event.{}.{}", made.rerolls, die)}, spareDice[die],
                               names, (sets.front().height + die) % countOf(events), context));
        addPackage(character, event.package, rules);
        history.push_back(fmt::format("{} ({}). {}", event.name, spareDice[die], event.story));
    }
    respendExcess(character, rules.creation.budgets.front().points, rules);
    takeStation(character, station, rules);
    character.history = fmt::format("{}", fmt::join(history, "\n"));
    context.note({.kind = {"character.one_roll"},
                  .subjects = {subjectOf(character, rules)},
                  .words = {{"career", tables.careers.at(sets.front().height - 1).name}},
                  .roll = RollRecord{.pool = prompt.pool, .roll = roll, .used = sets.front()},
                  .origin = Origin::Ours});
}

} // namespace hmr

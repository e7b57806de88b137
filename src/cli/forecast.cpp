#include "cli/forecast.h"

#include "app/files.h"
#include "app/forecaster.h"
#include "cli/arguments.h"
#include "core/lookup.h"
#include "core/names.h"
#include "core/text.h"
#include "rules/combat/even_fight.h"
#include "rules/skirmish/company.h"
#include "storage/campaign/answers.h"
#include "storage/campaign/rulebook_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

namespace hmr::cli {

namespace {

int required(const Arguments& arguments, const char* option, int low, int high) {
    const auto number = arguments.number(option, low, high);
    if (!number) {
        throw UsageError(fmt::format("--{} is missing", option));
    }
    return static_cast<int>(*number);
}

int runsIn(const Arguments& arguments, int usual) {
    return static_cast<int>(arguments.number("runs", 1, 10'000'000).value_or(usual));
}

std::uint64_t seedIn(const Arguments& arguments) {
    return arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(entropy());
}

std::string fateLine(const Character& man, const CharacterRules& rules, const Forecast& found,
                     std::size_t index) {
    return fmt::format("\n  {}: killed {}, maimed {}", oneLine(fullName(man, rules)),
                       percent(found.share(found.fates[index].dead)),
                       percent(found.share(found.fates[index].maimed)));
}

Result<std::string> forecastSkirmish(const Arguments& arguments) {
    const Rulebook& book = *storage::standardRulebook();
    const std::string file = arguments.operand("FILE");
    const int difficulty =
        required(arguments, "difficulty", book.skirmish.leastDifficulty, book.skirmish.mostDifficulty);
    const int threat = required(arguments, "threat", 1, book.combat.mobs.highestThreat);
    const int runs = runsIn(arguments, 20'000);
    const std::uint64_t seed = seedIn(arguments);
    const auto preset = arguments.text("preset");
    if (preset && preset != "as-written" && preset != "merciful") {
        throw UsageError(fmt::format("--preset {}: expected as-written or merciful", *preset));
    }
    const auto opened = app::openFile(app::pathFrom(file));
    if (!opened) {
        return opened.error();
    }
    const Campaign& campaign = opened->loaded.campaign;
    const RulesInForce rules =
        !preset ? campaign.rules
                : campaign.rules.with(withPreset(
                      campaign.rules.house(), preset == "merciful" ? Preset::Merciful : Preset::AsWritten));
    Skirmish skirmish = newSkirmish({}, campaign.roster, rules->character, rules->combat, rules->skirmish);
    if (skirmish.men.empty()) {
        return Error{file, "characters: the party has nobody who is present and alive"};
    }
    skirmish.terms.difficulty = difficulty;
    skirmish.terms.threat = threat;
    const Forecast found = app::Forecaster({{campaign.roster, skirmish, rules, runs}}, seed).wait().front();
    if (arguments.has("json")) {
        return storage::forecastJson(found);
    }
    const auto inForce = presetOf(rules.house());
    std::string text = fmt::format(
        "Difficulty {}, Threat {}, {}, {}\nVictory {}, stalemate {}, defeat {}; {} of the men killed",
        difficulty, threat, inForce ? lowered(nameOf(*inForce)) : "house rules", counted(runs, "run", "runs"),
        percent(found.share(found.wins)), percent(found.share(found.stalemates)),
        percent(found.share(found.losses())), percent(found.killed()));
    for (std::size_t index = 0; index < skirmish.men.size(); ++index) {
        text += fateLine(campaign.roster.at(skirmish.men[index].id), rules->character, found, index);
    }
    return text;
}

Result<const Fight*> fightNamed(const std::string& name, const Combat& combat, const std::string& file) {
    std::vector<const Fight*> found;
    std::vector<std::string> names;
    for (const Fight& fight : combat.fights) {
        names.push_back(fmt::format("“{}”", fight.name));
        if (sameName(fight.name, name)) {
            found.push_back(&fight);
        }
    }
    if (found.size() > 1) {
        return Error{file, fmt::format("combat.fights: {} are called “{}”; give each its own name",
                                       found.size(), name)};
    }
    if (found.empty()) {
        return Error{file, fmt::format("combat.fights: none is called “{}”; the file has {}", name,
                                       names.empty() ? "no fights" : fmt::to_string(fmt::join(names, ", ")))};
    }
    return found.front();
}

Result<std::string> forecastFight(const Arguments& arguments, const std::string& name) {
    for (const char* option : {"difficulty", "threat", "preset"}) {
        if (arguments.has(option)) {
            throw UsageError(fmt::format("--{} is for a skirmish, and does not go with --fight", option));
        }
    }
    const std::string file = arguments.operand("FILE");
    const int runs = runsIn(arguments, 4'000);
    const std::uint64_t seed = seedIn(arguments);
    const auto opened = app::openFile(app::pathFrom(file));
    if (!opened) {
        return opened.error();
    }
    const Campaign& campaign = opened->loaded.campaign;
    const auto fight = fightNamed(name, *campaign.combat, file);
    if (!fight) {
        return fight.error();
    }
    const CombatView view{campaign.roster, **fight, campaign.rules->character, campaign.rules->combat,
                          campaign.clock};
    const int ours = strengthOf(view, Camp::Ours);
    const int theirs = strengthOf(view, Camp::Theirs);
    if (ours == 0 || theirs == 0) {
        return Error{file, fmt::format("combat.fights: “{}” has {} standing", view.fight.name,
                                       theirs == 0 ? "no enemies" : "nobody on the party’s side")};
    }
    const app::Scenario scenario{campaign.roster, engagementOf(view, campaign.combat->toDos), campaign.rules,
                                 runs};
    const Forecast found = app::Forecaster({scenario}, seed).wait().front();
    if (arguments.has("json")) {
        return storage::fightForecastJson(found);
    }
    std::string text = fmt::format(
        "{}: {} against {}, from round {}, {}\nVictory {}, defeat {}{}; {} of the men killed, and {} maimed",
        oneLine(view.fight.name), ours, theirs, view.fight.round, counted(runs, "run", "runs"),
        percent(found.share(found.wins)), percent(found.share(found.losses())),
        found.stalemates == 0 ? "" : ", undecided " + percent(found.share(found.stalemates)),
        percent(found.killed()), percent(found.maimed()));
    const auto men = menAtRisk(view);
    for (std::size_t index = 0; index < men.size(); ++index) {
        text += fateLine(*men[index], view.characters, found, index);
    }
    EvenFight even;
    even.record(theirs, found);
    while (const auto enemies = even.next()) {
        even.record(*enemies,
                    app::Forecaster({app::againstEnemies(scenario, *enemies)}, seed).wait().front());
    }
    return text + '\n' + even.text();
}

} // namespace

Result<std::string> forecast(std::span<const std::string> words) {
    const Arguments arguments(words, {"fight", "difficulty", "threat", "preset", "runs", "seed"}, {"json"});
    const auto fight = arguments.text("fight");
    return fight ? forecastFight(arguments, *fight) : forecastSkirmish(arguments);
}

} // namespace hmr::cli

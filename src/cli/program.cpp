#include "cli/program.h"

#include "app/files.h"
#include "cli/arguments.h"
#include "cli/exchange.h"
#include "cli/forecast.h"
#include "core/dialogue.h"
#include "core/lookup.h"
#include "core/text.h"
#include "rules/dice/notation.h"
#include "rules/dice/pool.h"
#include "rules/dice/resolve.h"
#include "storage/campaign/answers.h"
#include "storage/campaign/rulebook_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace hmr::cli {

namespace {

using Words = std::span<const std::string>;

constexpr std::string_view help = R"(hmr: His Majesty's Reign without the window

Usage:
  hmr roll POOL [--difficulty N] [--seed N] [--json]
      Rolls a pool. A Master Die is set to the face that serves best.
  hmr odds POOL [--difficulty N] [--against POOL] [--json]
      The exact chance of a set, or of winning a contest by height.
  hmr check FILE [--json]
      Reads a campaign or a character, and lists its characters and warnings.
  hmr forecast FILE --difficulty N --threat N [--preset as-written|merciful] [--runs N] [--seed N] [--json]
      Plays a skirmish many times with the file's party, under its house rules unless a preset is named.
  hmr forecast FILE --fight NAME [--runs N] [--seed N] [--json]
      Plays one of the file's fights many times from where it stands, with plain tactics.
  hmr make mission|person|place [--seed N] [--into FILE]
      Makes one by one roll, and writes it as Markdown. With --into, it is also added to that campaign.
  hmr import SOURCE --into FILE [--prefer file|campaign] [--outside-party]
      Merges in a player's file, house rules, an adventure, a roster as CSV or a Foundry export.
      It makes FILE if there is none.
      If the two sides clash, nothing changes unless --prefer says which wins.
      New characters from a roster or Foundry join the party, unless --outside-party keeps them for the GM.
  hmr export FILE --as csv|markdown|text [--gm-notes]
      Writes the GM's roster, the players' journal, or everyone's stat block to standard output.
  hmr --help | --version

POOL is 7, 7d, 7d10, or 6d+md for six dice and a Master Die. At most ten are rolled.
Exit codes: 0 done, 1 a bad file, 2 bad usage.
)";

Pool poolFrom(const std::string& text) {
    const auto pool = parsePool(text);
    if (!pool) {
        throw UsageError(pool.error().text());
    }
    return plainPool(pool->dice, pool->master, storage::standardRulebook()->character.dice);
}

int difficultyIn(const Arguments& arguments) {
    return static_cast<int>(arguments.number("difficulty", 1, dieFaces).value_or(1));
}

std::string heading(const Pool& pool, int difficulty) {
    return textOf(pool) + (difficulty > 1 ? fmt::format(" at Difficulty {}", difficulty) : "");
}

Result<std::string> roll(Words words) {
    const Arguments arguments(words, {"difficulty", "seed"}, {"json"});
    const Side side{.prompt = {.pool = poolFrom(arguments.operand("POOL"))}};
    const Check check{.difficulty = difficultyIn(arguments)};
    Dialogue dialogue(
        arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(entropy()));
    dialogue.takeDefaults();
    Resolution result;
    dialogue.run([&](Context& context) { result = resolve(check, side, std::nullopt, context); });
    const bool success = result.verdict.outcome == Outcome::Success;
    if (arguments.has("json")) {
        return storage::rollJson(result.roll, success);
    }
    return fmt::format("{}: {}\n{}: {}", heading(side.prompt.pool, check.difficulty),
                       fmt::join(result.roll.faces(), " "), success ? "Success" : "Failure",
                       setsText(result.roll));
}

Result<std::string> odds(Words words) {
    const Arguments arguments(words, {"difficulty", "against"}, {"json"});
    const Pool pool = poolFrom(arguments.operand("POOL"));
    const int difficulty = difficultyIn(arguments);
    if (const auto against = arguments.text("against")) {
        const Pool theirs = poolFrom(*against);
        const Odds contest = oddsByHeightAlone(pool, theirs, difficulty);
        if (arguments.has("json")) {
            return storage::contestJson(contest);
        }
        return fmt::format("{} against {}, by height: wins {:.2f}%, ties {:.2f}%, loses {:.2f}%",
                           heading(pool, difficulty), textOf(theirs), contest.win * 100, contest.tie * 100,
                           contest.lose * 100);
    }
    const double found = chance(pool, difficulty);
    return arguments.has("json") ? storage::chanceJson(found)
                                 : fmt::format("{}: {:.2f}%", heading(pool, difficulty), found * 100);
}

Result<std::string> check(Words words) {
    const Arguments arguments(words, {}, {"json"});
    const auto opened = app::openFile(app::pathFrom(arguments.operand("FILE")));
    if (!opened) {
        return opened.error();
    }
    const Campaign& campaign = opened->loaded.campaign;
    std::vector<std::string> warnings;
    for (const std::string& place : opened->loaded.unknownFields) {
        warnings.push_back(place + ": this field is not understood, so the app opens the file as a copy.");
    }
    for (std::string& warning : allWarnings(campaign)) {
        warnings.push_back(std::move(warning));
    }
    if (arguments.has("json")) {
        return storage::checkJson(opened->loaded, warnings);
    }
    std::string text = fmt::format("{}: format {}, {}, {}", oneLine(titleOf(campaign)), opened->loaded.format,
                                   counted(countOf(campaign.roster.all()), "character", "characters"),
                                   counted(countOf(warnings), "warning", "warnings"));
    for (const auto& character : campaign.roster.all()) {
        text += "\n  " + oneLine(fullName(*character, campaign.rules->character));
    }
    for (const std::string& warning : warnings) {
        text += "\nWarning: " + oneLine(warning);
    }
    return text;
}

Result<std::string> answer(const std::vector<std::string>& words) {
    if (words.empty()) {
        throw UsageError("a command is missing");
    }
    if (contains(words, "--help") || contains(words, "-h")) {
        return std::string(trimmed(help));
    }
    if (words.front() == "--version") {
        return fmt::format("hmr {}", version());
    }
    const std::map<std::string_view, Result<std::string> (*)(Words)> commands{
        {"roll", roll},         {"odds", odds},         {"check", check}, {"forecast", forecast},
        {"import", importInto}, {"export", exportFrom}, {"make", make}};
    const auto command = commands.find(words.front());
    if (command == commands.end()) {
        throw UsageError(fmt::format("{}: no such command", words.front()));
    }
    return command->second(Words(words).subspan(1));
}

} // namespace

int runProgram(const std::vector<std::string>& words, std::ostream& out, std::ostream& err) {
    try {
        const auto text = answer(words);
        if (!text) {
            err << "hmr: " << oneLine(text.error().text()) << '\n';
            return badFile;
        }
        if (!(out << *text << '\n' << std::flush)) {
            err << "hmr: standard output: could not write all of it\n";
            return badFile;
        }
        return 0;
    } catch (const UsageError& error) {
        err << "hmr: " << oneLine(error.what()) << " (see hmr --help)\n";
        return badUsage;
    }
}

} // namespace hmr::cli

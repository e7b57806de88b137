#include "rules/play/move.h"

#include "core/text.h"
#include "rules/play/move_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace hmr {

namespace {

std::vector<Move> listMoves(const Campaign& campaign, Game game, const std::optional<About>& only) {
    constexpr std::array games{tableMoves,   personMoves,  fightMoves,  skirmishMoves,
                               cardMoves,    companyMoves, careerMoves, battleMoves,
                               warbandMoves, realmMoves,   storyMoves,  warMoves};
    std::vector<Move> moves;
    games.at(static_cast<std::size_t>(game))({campaign, game, only, moves});
    return moves;
}

/// A player's moves are worded from what he may see, and allowed by how things really stand.
std::vector<Move> listMoves(const Campaign& campaign, const Viewer& viewer, Game game,
                            const std::optional<About>& only) {
    std::vector<Move> real = listMoves(campaign, game, only);
    if (viewer.kind == Viewer::Kind::Gm) {
        return real;
    }
    const Character* man = viewer.character ? campaign.roster.find(*viewer.character) : nullptr;
    const bool dead = man != nullptr && knownDead(*man);
    std::erase_if(real, [&](const Move& move) {
        return !move.actor || move.actor != viewer.character || (dead && move.id.name != "person.notes");
    });
    std::vector<Move> his;
    // No move of a player's reads the log or the journal, which are the slow parts of a view.
    Campaign brief = campaign;
    brief.log = {};
    brief.journal = {};
    for (Move& seen : real.empty() ? real : listMoves(viewFor(brief, viewer), game, only)) {
        if (const auto found = std::ranges::find(real, seen.id, &Move::id); found != real.end()) {
            seen.command = found->command;
            seen.objections = found->objections;
            seen.due = found->due;
            his.push_back(std::move(seen));
        }
    }
    return his;
}

std::optional<std::string> faultIn(const Argument& argument, const Field& field) {
    if (argument.index() != field.preset.index()) {
        return "that is the wrong kind of value";
    }
    const int most = field.yesOrNo ? 1 : field.options.empty() ? field.most : countOf(field.options) - 1;
    if (const int* number = std::get_if<int>(&argument);
        number != nullptr && (*number < field.least || *number > most)) {
        return fmt::format("expected a number from {} to {}", field.least, most);
    }
    const auto* text = std::get_if<std::string>(&argument);
    return text != nullptr && countOf(trimmed(*text)) < field.least ? std::optional("it cannot be left empty")
                                                                    : std::nullopt;
}

} // namespace

Arguments Move::presets() const {
    Arguments arguments;
    std::ranges::transform(fields, std::back_inserter(arguments), &Field::preset);
    return arguments;
}

const RollPlan* Move::plan() const {
    return fields.empty() ? nullptr : std::get_if<RollPlan>(&fields.front().preset);
}

bool Move::within(std::string_view name) const {
    const Group* inner = group.get();
    while (inner != nullptr && inner->name != name) {
        inner = inner->parent.get();
    }
    return inner != nullptr || id.name == name;
}

std::vector<Move> movesFor(const Campaign& campaign, const Viewer& viewer, const About& about) {
    return listMoves(campaign, viewer, about.game, about);
}

std::vector<Move> dueMoves(const Campaign& campaign, const Viewer& viewer, const About& about) {
    std::vector<Move> moves = movesFor(campaign, viewer, about);
    std::erase_if(moves, [](const Move& move) { return move.due == Due::No; });
    return moves;
}

bool isHopeless(const Move& move, const Prompt& prompt) {
    const auto* roll = std::get_if<RollPrompt>(&prompt);
    return roll != nullptr && roll->pool.dice < 2 && move.due == Due::Now &&
           contains(seatedGames, move.id.about.game);
}

std::vector<Move> everyMove(const Campaign& campaign, const Viewer& viewer, Game game) {
    return listMoves(campaign, viewer, game, std::nullopt);
}

RollPlan allowedPlan(const Move& move, const Viewer& viewer, RollPlan asked) {
    RollPlan plan = *move.plan();
    if (viewer.kind == Viewer::Kind::Gm) {
        asked.roller.who = plan.roller.who && !move.anyRoller ? plan.roller.who : asked.roller.who;
        asked.wholeParty = asked.wholeParty && !plan.roller.who && !move.anyRoller;
        return asked;
    }
    plan.roller.bonuses = asked.roller.bonuses;
    plan.roller.stake = asked.roller.stake;
    if (move.id.name == "table.roll") {
        plan.roller.stat = asked.roller.stat;
        plan.roller.skill = asked.roller.skill;
    }
    return plan;
}

Result<Command> commandFor(const Move& move, const Viewer& viewer, Arguments arguments) {
    arguments = arguments.empty() ? move.presets() : arguments;
    if (arguments.size() != move.fields.size()) {
        return Error{move.label,
                     fmt::format("expected {}", counted(countOf(move.fields), "value", "values"))};
    }
    for (std::size_t index = 0; index < arguments.size(); ++index) {
        if (const auto fault = faultIn(arguments[index], move.fields[index])) {
            return Error{move.fields[index].name, *fault};
        }
    }
    if (move.plan() != nullptr) {
        arguments.front() = allowedPlan(move, viewer, arguments.get<RollPlan>());
    }
    try {
        Command command = move.command(arguments);
        // A move that typed dice can start takes them first. The dice bar has shown its objections by then.
        command.apply = [apply = std::move(command.apply), objections = move.objections,
                         diceFirst = move.rolls](Campaign& campaign, Context& context) {
            confirmOverride(context, diceFirst ? Objections() : objections);
            apply(campaign, context);
            confirmOverride(context, diceFirst ? objections : Objections());
        };
        return command;
    } catch (const Refusal& refusal) {
        return Error{"", refusal.what()};
    }
}

} // namespace hmr

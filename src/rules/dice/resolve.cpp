#include "rules/dice/resolve.h"

#include "core/autopilot.h"
#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>

namespace hmr {

namespace {

/// The dice given for a prompt, with its fixed dice added if they were left out.
struct Thrown {
    Roll roll;
    /// How many dice are still to be set: the Master Die or the Wiggle Dice, which all take one face.
    int unset = 0;
};

/// Returns a question whose answer is one face of a die.
ChoicePrompt faceChoice(AnswerKey key, std::string question, int preset) {
    ChoicePrompt prompt{.key = std::move(key), .question = std::move(question), .preset = preset};
    for (int face = 1; face <= dieFaces; ++face) {
        prompt.options.push_back({face, std::to_string(face)});
    }
    return prompt;
}

Thrown throwDice(const RollPrompt& prompt, Context& context) {
    const Pool& pool = prompt.pool;
    Thrown thrown{context.roll(prompt)};
    // A player who calls his sets, or types the whole pool, has placed the special dice himself.
    if (!thrown.roll.complete()) {
        return thrown;
    }
    if (thrown.roll.size() == pool.loose()) {
        for (const int face : pool.fixed) {
            thrown.roll.add(face);
        }
    }
    thrown.unset = thrown.roll.size() == pool.dice - pool.settable() ? pool.settable() : 0;
    return thrown;
}

AnswerKey followUp(const Side& side, std::string_view why) {
    return {side.prompt.key.who, fmt::format("{}.{}", side.prompt.key.why, why)};
}

/// Every set that he could still have, with his Master Die not yet set.
Sets setsOpenTo(const Thrown& thrown) {
    if (thrown.unset == 0) {
        return thrown.roll.sets();
    }
    Sets sets;
    for (int face = 1; face <= dieFaces; ++face) {
        if (thrown.roll.count(face) + thrown.unset > 1) {
            sets.add({thrown.roll.count(face) + thrown.unset, face});
        }
    }
    return sets;
}

Roll askMasterFace(const Side& side, const Roll& roll, int preset, Context& context) {
    const Pool& pool = side.prompt.pool;
    if (!context.listening()) {
        return roll.with(preset, pool.settable());
    }
    const std::string dice =
        pool.wiggle == 0
            ? " sets the Master Die"
            : fmt::format(" sets the Wiggle {}, to go with {}", pool.wiggle == 1 ? "Die" : "Dice",
                          roll.size() == 0 ? "nothing" : fmt::format("{}", fmt::join(roll.faces(), ", ")));
    return roll.with(context.choose(faceChoice(followUp(side, "master"), side.prompt.name + dice, preset)),
                     pool.settable());
}

/// The face that does the roller's chosen set most harm.
int rivalMasterFace(const Check& check, std::span<const Set> mine, const Roll& theirs) {
    int best = bestMasterFace(check, theirs);
    for (int face = dieFaces; face >= 1; --face) {
        if (worse(judge(check, mine, theirs.with(face).sets()), judge(check, mine, theirs.with(best).sets()),
                  check)) {
            best = face;
        }
    }
    return best;
}

Set askWhichSet(const Check& check, const Side& side, std::span<const Set> sets, Set preset,
                Context& context) {
    ChoicePrompt prompt{.key = followUp(side, "set"),
                        .question = "Set",
                        .preset = preset.height,
                        .asked = ChoicePrompt::Asked::Afterwards};
    for (const Set set : sets) {
        if (set.height >= check.difficulty) {
            prompt.options.push_back({set.height, "Use " + textOf(set)});
        }
    }
    if (prompt.options.size() < 2 || check.actions > 1) {
        return preset;
    }
    return *std::ranges::find(sets, context.choose(prompt), &Set::height);
}

std::string_view kindOf(const Check& check, const Resolution& resolution) {
    const Verdict& verdict = resolution.verdict;
    if (resolution.overruled) {
        return failed(verdict.outcome) ? "dice.ruled_failure" : "dice.ruled_success";
    }
    switch (verdict.outcome) {
    case Outcome::NoSet: return "dice.no_set";
    case Outcome::TooLow: return "dice.too_low";
    case Outcome::Gobbled: return "dice.gobbled";
    case Outcome::Beaten: return "dice.beaten";
    case Outcome::Tie: return "dice.tie";
    case Outcome::Partial: return "dice.partial";
    case Outcome::Success: break;
    }
    if (!check.contest) {
        return check.actions > 1 ? "dice.every_action" : "dice.success";
    }
    if (dynamic(*check.contest)) {
        return "dice.won";
    }
    return verdict.against ? "dice.remnant" : "dice.unblocked";
}

} // namespace

std::optional<Outcome> outcomeOf(const Event& event) {
    static const std::map<std::string_view, Outcome> outcomes{
        {"dice.no_set", Outcome::NoSet},         {"dice.too_low", Outcome::TooLow},
        {"dice.gobbled", Outcome::Gobbled},      {"dice.beaten", Outcome::Beaten},
        {"dice.ruled_failure", Outcome::Beaten}, {"dice.tie", Outcome::Tie},
        {"dice.partial", Outcome::Partial},      {"dice.success", Outcome::Success},
        {"dice.every_action", Outcome::Success}, {"dice.won", Outcome::Success},
        {"dice.remnant", Outcome::Success},      {"dice.unblocked", Outcome::Success},
        {"dice.ruled_success", Outcome::Success}};
    if (const auto passed = event.numbers.find("passed"); event.roll && passed != event.numbers.end()) {
        return passed->second == 0 ? Outcome::Beaten : Outcome::Success;
    }
    const auto found = outcomes.find(event.kind.text());
    return found == outcomes.end() ? std::nullopt : std::optional(found->second);
}

Roll throwAndSet(const RollPrompt& prompt, Context& context, const std::function<int(const Roll&)>& best) {
    const Thrown thrown = throwDice(prompt, context);
    if (thrown.unset == 0) {
        return thrown.roll;
    }
    return prompt.byApp ? thrown.roll.with(best(thrown.roll), thrown.unset)
                        : askMasterFace({prompt}, thrown.roll, best(thrown.roll), context);
}

int topDie(const Roll& roll, const RollPrompt& prompt, Context& context) {
    if (roll.complete() || roll.size() > 0 || prompt.pool.dice == 0) {
        return roll.top();
    }
    // The preset is the app's own roll: the highest of that many different faces.
    DiceSource dice(seedFrom(context, prompt.key.why + ".top"));
    int top = dieFaces;
    while (top > 1 && dice.below(top) >= prompt.pool.dice) {
        --top;
    }
    return context.choose(faceChoice(followUp({prompt}, "top"), possessive(prompt.name) + " top die", top));
}

int bestMasterFace(const Check& check, const Roll& roll, std::span<const Set> theirs, int dice) {
    int best = dieFaces;
    for (int face = dieFaces - 1; face >= 1; --face) {
        if (worse(judge(check, roll.with(best, dice).sets(), theirs),
                  judge(check, roll.with(face, dice).sets(), theirs), check)) {
            best = face;
        }
    }
    return best;
}

Resolution resolve(const Check& check, const Side& side, const std::optional<Side>& rival, Context& context) {
    if (rival) {
        context.expect(std::array{side.prompt, rival->prompt});
    }
    const Thrown mine = throwDice(side.prompt, context);
    const Thrown theirs = rival ? throwDice(rival->prompt, context) : Thrown{};
    const Sets threats = setsOpenTo(theirs);

    Resolution result{.roll = mine.roll, .rivalRoll = theirs.roll};
    if (mine.unset > 0) {
        result.roll =
            askMasterFace(side, mine.roll, bestMasterFace(check, mine.roll, threats, mine.unset), context);
    }
    const Sets rolled = result.roll.sets();
    const Verdict best = judge(check, rolled, threats);
    const Set used = best.used && context.listening() ? askWhichSet(check, side, rolled, *best.used, context)
                                                      : best.used.value_or(Set{});
    const std::span<const Set> sets = best.used ? std::span(&used, 1) : std::span<const Set>(rolled);
    if (rival && theirs.unset > 0) {
        result.rivalRoll =
            askMasterFace(*rival, theirs.roll, rivalMasterFace(check, sets, theirs.roll), context);
    }
    result.verdict = check.actions > 1 && !rival ? best : judge(check, sets, result.rivalRoll.sets());
    result.verdict.setsMade = best.setsMade;
    return result;
}

void offerOverruling(Resolution& resolution, const Side& side, Context& context) {
    Verdict& verdict = resolution.verdict;
    const bool grant = verdict.outcome <= Outcome::Tie;
    resolution.overruled =
        context.choose(
            {.key = followUp(side, "overrule"),
             .question = "GM",
             .options = {{0, "Let the dice stand"}, {1, grant ? "Rule it a success" : "Rule it a failure"}},
             .asked = ChoicePrompt::Asked::Afterwards}) == 1;
    if (!resolution.overruled) {
        return;
    }
    verdict.outcome = grant ? Outcome::Success : Outcome::Beaten;
    const auto sets = resolution.roll.sets();
    const int widest = sets.empty() ? 2 : sets.front().width;
    verdict.width = grant ? widest : 0;
}

std::vector<Event> eventsFor(const Check& check, const Side& side, const std::optional<Side>& rival,
                             const Resolution& resolution) {
    const Verdict& verdict = resolution.verdict;
    std::vector<Event> events;
    Event event{.kind = {std::string(kindOf(check, resolution))},
                .subjects = {side.subject()},
                .words = {{"what", side.what}},
                .roll = RollRecord{side.prompt.pool, check.difficulty, resolution.roll, verdict.used},
                .origin = resolution.overruled ? Origin::Gm : Origin::Reign};
    if (verdict.used) {
        event.numbers = {{"width", verdict.used->width}, {"height", verdict.used->height}};
    }
    if (check.actions > 1) {
        event.numbers.insert({{"actions", check.actions}, {"sets", verdict.setsMade}});
    }
    if (rival && check.contest) {
        const bool contest = dynamic(*check.contest);
        events.push_back({.kind = {contest ? "dice.contests" : "dice.blocks"},
                          .subjects = {rival->subject()},
                          .words = {{"what", rival->what}},
                          .roll = RollRecord{rival->prompt.pool, contest ? check.difficulty : 1,
                                             resolution.rivalRoll, verdict.against},
                          .origin = Origin::Reign});
        event.subjects.push_back(rival->subject());
        event.numbers["left"] = verdict.width;
    }
    events.push_back(std::move(event));
    if (check.called && verdict.used && verdict.used->height != *check.called && !failed(verdict.outcome)) {
        events.push_back({.kind = {"dice.call_missed"},
                          .subjects = {side.subject()},
                          .numbers = {{"face", *check.called}, {"height", verdict.used->height}},
                          .origin = Origin::Unconfirmed});
    }
    return events;
}

} // namespace hmr

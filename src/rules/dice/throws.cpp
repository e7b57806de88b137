#include "rules/dice/throws.h"

#include "core/lookup.h"
#include "core/result.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <optional>
#include <utility>

namespace hmr {

namespace {

void record(Context& context, const ThrowPrompt& prompt, const DiceResult& thrown, std::string_view kind) {
    Event event{.kind = {std::string(kind)},
                .subjects = {{prompt.key.who, prompt.name}},
                .words = {{"what", prompt.what},
                          {"dice", textOf(prompt.dice)},
                          {"thrown", textOf(thrown, prompt.dice)}},
                .origin = prompt.origin,
                .visibility = prompt.visibility};
    if (!prompt.needs.terms.empty()) {
        event.sums["needs"] = prompt.needs;
    }
    if (!prompt.count.terms.empty()) {
        event.sums["count"] = prompt.count;
    }
    if (!prompt.added.terms.empty()) {
        event.sums["total"] = because("the dice", thrown.value, prompt.origin);
        event.sums["total"].add(prompt.added);
    }
    context.note(std::move(event));
}

} // namespace

std::vector<double> chancesOf(const DiceSpec& dice) {
    std::vector<double> chances{1};
    for (int die = 0; die < dice.dice; ++die) {
        std::vector<double> next(chances.size() + (dice.hitsOn ? 1 : dice.sides));
        for (int face = 1; face <= dice.sides; ++face) {
            const int worth = dice.hitsOn ? static_cast<int>(face >= *dice.hitsOn) : face;
            for (std::size_t value = 0; value < chances.size(); ++value) {
                next[value + worth] += chances[value] / dice.sides;
            }
        }
        chances = std::move(next);
    }
    return chances;
}

double chanceOfAtLeast(const DiceSpec& dice, int value) {
    if (value <= dice.least() || value > dice.most()) {
        return value > dice.most() ? 0 : 1;
    }
    const std::vector<double> chances = chancesOf(dice);
    return std::accumulate(chances.begin() + value, chances.end(), 0.0);
}

double chanceOfBeating(int lead) {
    // One die less another falls as their sum does, less 7.
    const double wins = chanceOfAtLeast({2}, 8 - lead);
    return wins / (wins + chanceOfAtLeast({2}, 8 + lead));
}

std::vector<Prospect> prospectsOf(const DiceSpec& dice, int added,
                                  const std::function<std::string(int)>& outcome) {
    const std::vector<double> chances = chancesOf(dice);
    std::vector<Prospect> prospects;
    for (int value = dice.least(); value <= dice.most(); ++value) {
        const std::string name = outcome(value + added);
        if (const auto known = std::ranges::find(prospects, name, &Prospect::of); known != prospects.end()) {
            known->chance += chances[value];
        } else {
            prospects.push_back({chances[value], name});
        }
    }
    return prospects;
}

int throwFor(Context& context, const ThrowPrompt& prompt) {
    const DiceResult thrown = context.rollPlain(prompt);
    record(context, prompt, thrown, prompt.added.terms.empty() ? "dice.thrown" : "dice.modified");
    return thrown.value + prompt.added.total();
}

int throwAt(Context& context, ThrowPrompt prompt) {
    const int needs = prompt.needs.total();
    if (prompt.odds.empty()) {
        prompt.odds = {{chanceOfAtLeast(prompt.dice, needs), fmt::format("for {} or more", needs)}};
    }
    const DiceResult thrown = context.rollPlain(prompt);
    record(context, prompt, thrown, thrown.value >= needs ? "dice.made" : "dice.missed");
    return thrown.value;
}

bool throwAgainst(Context& context, const ThrowPrompt& prompt) {
    const int needs = prompt.needs.total();
    if (needs > prompt.dice.least() && needs <= prompt.dice.most()) {
        return throwAt(context, prompt) >= needs;
    }
    const bool certain = needs <= prompt.dice.least();
    context.note({.kind = {certain ? "dice.certain" : "dice.impossible"},
                  .subjects = {{prompt.key.who, prompt.name}},
                  .words = {{"what", prompt.what}, {"dice", textOf(prompt.dice)}},
                  .sums = {{"needs", prompt.needs}},
                  .origin = prompt.origin});
    return certain;
}

std::vector<Prospect> prospectsOfHits(int dice, int needs) {
    const DiceSpec thrown{.dice = dice, .hitsOn = needs};
    const double each = chanceOfAtLeast({}, needs);
    return {{each <= 0 ? 0 : chanceOfAtLeast(thrown, 1),
             fmt::format("for a hit; {:.1f} on average", dice * each)}};
}

DiceResult throwHits(Context& context, ThrowPrompt prompt) {
    prompt.dice = {.dice = prompt.count.total(), .hitsOn = prompt.needs.total(), .saves = prompt.dice.saves};
    if (prompt.dice.dice <= 0) {
        return {};
    }
    prompt.odds = prompt.odds.empty() ? prospectsOfHits(prompt.dice.dice, prompt.needs.total()) : prompt.odds;
    DiceResult thrown = context.rollPlain(prompt);
    record(context, prompt, thrown, "dice.hits");
    return thrown;
}

int bandOf(int total, const std::vector<int>& tops) {
    return static_cast<int>(std::ranges::find_if(tops, [&](int top) { return total <= top; }) - tops.begin());
}

Explained because(std::string_view label, int value, Origin origin) {
    return {{{std::string(label), value, origin}}};
}

Explained heldTo(Explained number, int least, int most, std::string_view why, Origin origin) {
    number.add(why, std::clamp(number.total(), least, most) - number.total(), origin);
    return number;
}

void addIf(std::vector<std::string>& lines, bool holds, std::string line) {
    if (holds) {
        lines.push_back(std::move(line));
    }
}

void confirmOverride(Context& context, const Objections& objections) {
    if (objections.empty()) {
        return;
    }
    const std::string reasons = fmt::format("{}", fmt::join(objections, " "));
    if (context.choose({.key = {std::nullopt, reasons},
                        .question = reasons,
                        .options = {{1, "Leave it"}, {2, "Allow it"}},
                        .preset = 1,
                        .objection = true}) == 1) {
        throw Refusal(reasons);
    }
    context.note({.kind = {"dice.allowed"}, .words = {{"reasons", reasons}}, .origin = Origin::Gm});
}

int askGm(Context& context, AnswerKey key, std::string question, const std::vector<std::string>& answers,
          int preset) {
    ChoicePrompt prompt{.key = std::move(key), .question = std::move(question), .preset = preset};
    for (const std::string& answer : answers) {
        prompt.options.push_back({countOf(prompt.options) + 1, answer});
    }
    return context.choose(prompt);
}

double askInches(Context& context, AnswerKey key, std::string question, std::vector<Option> usual) {
    constexpr int tenths = 10;
    for (Option& option : usual) {
        option.value *= tenths;
    }
    const int preset = usual.front().value;
    return context.choose({.key = std::move(key),
                           .question = std::move(question),
                           .options = std::move(usual),
                           .preset = preset,
                           .measured = true}) /
           double{tenths};
}

Explained withNaturals(Explained needs) {
    const bool easy = needs.total() < 2;
    return heldTo(std::move(needs), 2, DiceSpec{}.sides, easy ? "a 1 always fails" : "a 6 always succeeds",
                  Origin::Ours);
}

} // namespace hmr

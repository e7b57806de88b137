#include "rules/dice/one_roll.h"

#include "core/lookup.h"

#include <fmt/format.h>

#include <utility>

namespace hmr {

namespace {

enum Kept { Everything, TheSets, TheWidest, Nothing };

Kept askWhatToKeep(const RollPrompt& prompt, int rerolls, Context& context) {
    return static_cast<Kept>(
        context.choose({.key = {prompt.key.who, fmt::format("{}.keep.{}", prompt.key.why, rerolls)},
                        .question = "The dice to keep",
                        .options = {{Everything, "Keep these dice"},
                                    {Nothing, "Roll every die again"},
                                    {TheWidest, "Keep the widest set, and roll the rest again"},
                                    {TheSets, "Keep the sets, and roll the loose dice again"}},
                        .preset = Everything,
                        .asked = ChoicePrompt::Asked::Afterwards}));
}

} // namespace

OneRoll throwOneRoll(const RollPrompt& prompt, Context& context) {
    const int dice = prompt.pool.dice;
    OneRoll made{context.roll(prompt)};
    made.sets = made.roll.sets();
    if (made.roll.size() != dice || made.sets.empty()) {
        throw Refusal(fmt::format("This roll needs all {} dice, and that is {}.", dice, made.roll.size()));
    }
    for (Kept kept = Everything; (kept = askWhatToKeep(prompt, made.rerolls, context)) != Everything;) {
        made.sets.resize(kept == TheSets ? made.sets.size() : kept == TheWidest ? 1 : 0);
        std::vector<int> faces = Roll::called(made.sets).faces();
        const Roll again =
            context.roll({.key = {prompt.key.who, fmt::format("{}.{}", prompt.key.why, ++made.rerolls)},
                          .pool = {.dice = dice - countOf(faces)},
                          .byApp = true});
        for (const int face : again.faces()) {
            faces.push_back(face);
        }
        made.roll = Roll(faces, Roll::Source::App);
        made.sets = made.roll.sets();
    }
    return made;
}

int entryFor(AnswerKey die, int face, const std::vector<std::string>& names, int preset, Context& context) {
    ChoicePrompt choice{.key = std::move(die),
                        .question = fmt::format("The result of the {}", face),
                        .preset = preset,
                        .asked = ChoicePrompt::Asked::Afterwards};
    for (int index = 0; index < countOf(names); ++index) {
        choice.options.push_back({index, names[index]});
    }
    return context.choose(choice);
}

} // namespace hmr

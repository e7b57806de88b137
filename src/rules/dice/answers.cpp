#include "rules/dice/answers.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/dice/notation.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

/// Returns the distance in tenths of an inch, rounded up.
Result<int> parseInches(std::string_view typed) {
    const std::string text = replaced(replaced(std::string(typed), ",", "."), "\"", "");
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string fraction = text.substr(std::min(point + 1, text.size()));
    if (point == 0 || point > 3 ||
        (text.substr(0, point) + fraction).find_first_not_of("0123456789") != std::string::npos) {
        return Error{"", "Type the distance in inches, such as 12 or 12.5."};
    }
    const bool over = fraction.find_first_not_of('0', 1) != std::string::npos;
    return *wholeNumber(text.substr(0, point) + (fraction + '0').front()) + (over ? 1 : 0);
}

Result<int> parseChoice(const ChoicePrompt& choice, std::string_view text) {
    if (text.empty()) {
        return choice.preset;
    }
    if (choice.measured) {
        return parseInches(text);
    }
    const auto number = text == "0" && choosesFace(choice) ? dieFaces : wholeNumber(text);
    if (!number || std::ranges::count(choice.options, *number, &Option::value) == 0) {
        return Error{"", choosesFace(choice) ? "Type one face, 1 to 9, or 0 for 10."
                                             : "Type the number of one of the choices."};
    }
    return *number;
}

template <class Value>
Result<Answer> asAnswer(const Result<Value>& read) {
    return read ? Result<Answer>(Answer(*read)) : read.error();
}

} // namespace

Result<Answer> parseAnswer(const Prompt& prompt, std::string_view text) {
    if (const auto* choice = std::get_if<ChoicePrompt>(&prompt)) {
        return asAnswer(parseChoice(*choice, trimmed(text)));
    }
    const auto* plain = std::get_if<ThrowPrompt>(&prompt);
    return plain != nullptr ? asAnswer(parseThrow(text, plain->dice)) : asAnswer(parseRoll(text));
}

bool choosesFace(const ChoicePrompt& choice) {
    return countOf(choice.options) == dieFaces && choice.options.back().label == std::to_string(dieFaces);
}

std::string diceText(const Prompt& prompt, const Answer& answer) {
    if (const auto* plain = std::get_if<ThrowPrompt>(&prompt)) {
        return fmt::format("{}, {}: {}", plain->name, plain->what,
                           textOf(std::get<DiceResult>(answer), plain->dice));
    }
    const auto* pool = std::get_if<RollPrompt>(&prompt);
    return pool == nullptr || pool->name.empty() ? "" : pool->name + ": " + setsText(std::get<Roll>(answer));
}

} // namespace hmr

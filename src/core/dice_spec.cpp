#include "core/dice_spec.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace hmr {

namespace {

std::vector<std::string> wordsIn(std::string_view text) {
    return splitWords(replaced(replaced(std::string(text), ",", " "), "+", " "));
}

std::string_view resultName(const DiceSpec& dice) {
    return dice.saves ? "the saves" : dice.hitsOn ? "the hits" : "the total";
}

Error mistyped(const std::string& cause, const DiceSpec& dice) {
    return {"", cause + " " + typingHint(dice)};
}

} // namespace

DiceResult resultOf(const DiceSpec& dice, std::vector<int> faces) {
    int value = 0;
    for (const int face : faces) {
        value += dice.hitsOn ? static_cast<int>(face >= *dice.hitsOn) : face;
    }
    return {value, std::move(faces)};
}

DiceResult throwWith(const DiceSpec& dice, DiceSource& source) {
    std::vector<int> faces(dice.dice);
    std::ranges::generate(faces, [&] { return source.below(dice.sides) + 1; });
    DiceResult thrown = resultOf(dice, std::move(faces));
    thrown.byApp = true;
    return thrown;
}

std::string textOf(const DiceSpec& dice) {
    return fmt::format("{}d{}", dice.dice, dice.sides);
}

std::string textOf(const DiceResult& thrown, const DiceSpec& dice) {
    const std::string value = dice.saves    ? counted(thrown.value, "save", "saves")
                              : dice.hitsOn ? counted(thrown.value, "hit", "hits")
                                            : std::to_string(thrown.value);
    if (dice.apart) {
        return fmt::format("{}", fmt::join(thrown.faces, ", "));
    }
    const bool obvious = thrown.faces.empty() || (dice.dice == 1 && !dice.hitsOn);
    return obvious ? value : fmt::format("{} ({})", value, fmt::join(thrown.faces, ", "));
}

std::string typingHint(const DiceSpec& dice) {
    if (dice.dice == 1) {
        return dice.hitsOn ? fmt::format("Type {}, 0 or 1, or / and the die.", resultName(dice))
                           : fmt::format("Type the die, 1 to {}.", dice.sides);
    }
    if (dice.apart) {
        return fmt::format("Type the {} dice as they lie, from left to right.", dice.dice);
    }
    return fmt::format("Type {}, {} to {}, or / and the {} dice.", resultName(dice), dice.least(),
                       dice.most(), dice.dice);
}

Result<DiceResult> parseThrow(std::string_view text, const DiceSpec& dice) {
    text = trimmed(text);
    if (dice.hitsOn && text == "-") {
        return DiceResult{};
    }
    const bool listed = text.starts_with('/');
    std::vector<std::string> words = wordsIn(text.substr(listed ? 1 : 0));
    if (words.empty()) {
        return Error{"", typingHint(dice)};
    }
    // The total of one die is its face.
    if (words.size() == 1 && !listed && !dice.apart && (dice.dice > 1 || dice.hitsOn)) {
        const auto value = wholeNumber(words.front());
        if (value && *value >= dice.least() && *value <= dice.most()) {
            return DiceResult{.value = *value};
        }
        return mistyped(fmt::format("That cannot be {} of {}.", resultName(dice), textOf(dice)), dice);
    }
    if (words.size() == 1 && dice.dice > 1) {
        const std::vector<std::string> run = std::exchange(words, {});
        for (const char digit : run.front()) {
            words.emplace_back(1, digit);
        }
    }
    std::vector<int> faces;
    for (const std::string& word : words) {
        const int face = word == "0" && dice.sides == dieFaces ? dieFaces : wholeNumber(word).value_or(0);
        if (face < 1 || face > dice.sides) {
            return mistyped(fmt::format("A d{} has no such face.", dice.sides), dice);
        }
        faces.push_back(face);
    }
    if (countOf(faces) != dice.dice) {
        return mistyped(fmt::format("That is {}.", counted(countOf(faces), "die", "dice")), dice);
    }
    return resultOf(dice, std::move(faces));
}

} // namespace hmr

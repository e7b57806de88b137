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

Error expected(const DiceSpec& dice) {
    if (dice.dice == 1) {
        return {"", fmt::format("Type the die, 1 to {}.", dice.sides)};
    }
    return {"", fmt::format("Type {}, {} to {}, or each of the {} dice.",
                            dice.saves    ? "the saves"
                            : dice.hitsOn ? "the hits"
                                          : "the total",
                            dice.least(), dice.most(), dice.dice)};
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
    const bool obvious = thrown.faces.empty() || (dice.dice == 1 && !dice.hitsOn);
    return obvious ? value : fmt::format("{} ({})", value, fmt::join(thrown.faces, ", "));
}

Result<DiceResult> parseThrow(std::string_view text, const DiceSpec& dice) {
    text = trimmed(text);
    if (dice.hitsOn && (text == "-" || text == "0")) {
        return DiceResult{};
    }
    const bool listed = text.starts_with('/');
    std::vector<std::string> words = wordsIn(text.substr(listed ? 1 : 0));
    if (words.size() == 1 && dice.dice > 1) {
        const std::string word = words.front();
        if (const auto total = wholeNumber(word);
            !listed && total && *total >= dice.least() && *total <= dice.most()) {
            return DiceResult{.value = *total};
        }
        words.clear();
        for (const char digit : word) {
            words.emplace_back(1, digit);
        }
    }
    std::vector<int> faces;
    for (const std::string& word : words) {
        const int face = word == "0" && dice.sides == dieFaces ? dieFaces : wholeNumber(word).value_or(0);
        if (face < 1 || face > dice.sides) {
            return expected(dice);
        }
        faces.push_back(face);
    }
    return countOf(faces) == dice.dice ? Result<DiceResult>(resultOf(dice, std::move(faces)))
                                       : expected(dice);
}

} // namespace hmr

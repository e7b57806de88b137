#include "rules/dice/notation.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <utility>
#include <vector>

namespace hmr {

namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

int faceOf(int digit) {
    return digit == 0 ? dieFaces : digit;
}

std::string normalised(std::string_view typed) {
    std::string text = lowered(typed);
    for (const auto& [from, to] :
         std::initializer_list<std::pair<std::string_view, std::string_view>>{{"×", "x"},
                                                                              {"*", "x"},
                                                                              {",", " "},
                                                                              {";", " "},
                                                                              {"\u00a0", " "},
                                                                              {"−", "-"},
                                                                              {"–", "-"},
                                                                              {"—", "-"},
                                                                              {" x", "x"},
                                                                              {"x ", "x"}}) {
        text = replaced(text, from, to);
    }
    return std::string(trimmed(text));
}

Error tooMany() {
    return {"", fmt::format("That is more than {} dice.", mostDiceInRoll)};
}

Result<Roll> parseEveryDie(const std::string& text) {
    const auto words = splitWords(text);
    std::vector<int> faces;
    for (const std::string& word : words) {
        if (!std::ranges::all_of(word, isDigit)) {
            return Error{word, "after / type one digit for each die, with 0 for 10."};
        }
        // Among dice typed apart, "10" is one die; run together it is a 1 and a 10.
        if (word == "10" && words.size() > 1) {
            faces.push_back(dieFaces);
            continue;
        }
        for (const char digit : word) {
            faces.push_back(faceOf(digit - '0'));
        }
    }
    if (faces.empty()) {
        return Error{"", "After / type every die, such as /1137779."};
    }
    if (countOf(faces) > mostDiceInRoll) {
        return tooMany();
    }
    return Roll(faces);
}

Result<Set> parseSet(const std::string& word) {
    const auto cross = word.find('x');
    const bool spelled = cross != std::string::npos;
    const auto width = wholeNumber(word.substr(0, spelled ? cross : 1));
    const std::string heightText = word.substr(spelled ? cross + 1 : 1);
    const auto height = wholeNumber(heightText);
    if (!width || !height || (heightText.size() > 1 && heightText != "10")) {
        return Error{word, "type a set as width then height, such as 27, or / and every die."};
    }
    if (*width < 2) {
        return Error{word, "a set is at least 2 wide. Type - for no set."};
    }
    if (*width > mostDiceInRoll) {
        return tooMany();
    }
    return Set{*width, faceOf(*height)};
}

} // namespace

Result<Roll> parseRoll(std::string_view text) {
    const std::string clean = normalised(text);
    if (clean.empty()) {
        return Error{"", "Type the sets, such as 27, or - for no set."};
    }
    if (clean == "-") {
        return Roll{};
    }
    if (clean.front() == '/') {
        return parseEveryDie(clean.substr(1));
    }
    std::vector<Set> sets;
    int dice = 0;
    for (const std::string& word : splitWords(clean)) {
        const auto set = parseSet(word);
        if (!set) {
            return set.error();
        }
        dice += set->width;
        if (dice > mostDiceInRoll) {
            return tooMany();
        }
        sets.push_back(*set);
    }
    return Roll::called(sets);
}

std::optional<std::string> countWarning(const Roll& roll, const Pool& pool) {
    const int size = roll.size();
    const bool allButMaster = pool.master && size == pool.dice - pool.settable();
    const bool fits =
        roll.complete() ? size == pool.dice || size == pool.loose() || allButMaster : size <= pool.dice;
    if (fits) {
        return std::nullopt;
    }
    return fmt::format("{} for a pool of {}", counted(size, "die", "dice"), pool.dice);
}

Result<PoolText> parsePool(std::string_view text) {
    std::string rest = replaced(lowered(text), " ", "");
    const auto dropped = [&](std::string_view end) {
        const bool there = rest.ends_with(end);
        rest.resize(rest.size() - (there ? end.size() : 0));
        return there;
    };
    const bool master = dropped("+md") || dropped("+1md");
    if (!dropped("d10")) {
        dropped("d");
    }
    const auto dice = wholeNumber(rest);
    constexpr int largest = 99;
    if (!dice || *dice < 0 || *dice > largest) {
        return Error{std::string(text),
                     fmt::format("a pool is 0 to {} dice, written 7, 7d, 7d10 or 6d+md", largest)};
    }
    return PoolText{*dice + (master ? 1 : 0), master};
}

} // namespace hmr

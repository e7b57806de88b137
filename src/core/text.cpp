#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iterator>
#include <sstream>
#include <system_error>
#include <utility>

namespace hmr {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const auto first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? std::string_view{}
                                           : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string textOr(std::string_view text, std::string_view otherwise) {
    return std::string(trimmed(text).empty() ? otherwise : text);
}

std::vector<std::string> splitWords(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& c : result) {
        if (c >= 'A' && c <= 'Z') {
            c = static_cast<char>(c - 'A' + 'a');
        }
    }
    return result;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return text;
}

std::string inMidSentence(std::string name) {
    const bool common = std::ranges::any_of(std::array{"The ", "A ", "An ", "His ", "Her "},
                                            [&](const char* lead) { return name.starts_with(lead); });
    return common ? uncapitalised(std::move(name)) : name;
}

std::string uncapitalised(std::string text) {
    return text.replace(0, 1, lowered(text.substr(0, 1)));
}

std::string listed(const std::vector<std::string>& names) {
    std::string text;
    for (std::size_t index = 0; index < names.size(); ++index) {
        text += (index == 0 ? "" : index + 1 == names.size() ? " and " : ", ") + names[index];
    }
    return text;
}

std::string possessive(std::string_view name) {
    return std::string(name) + (name.ends_with('s') ? "’" : "’s");
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

std::optional<int> wholeNumber(std::string_view text) {
    int value = 0;
    const char* begin = text.data();
    const char* end = begin + text.size();
    const auto [stop, error] = std::from_chars(begin, end, value);
    if (error != std::errc{} || stop != end) {
        return std::nullopt;
    }
    return value;
}

std::string withSign(int value) {
    return fmt::format("{}{}", value < 0 ? "−" : "+", std::abs(value));
}

std::string counted(int count, std::string_view one, std::string_view many) {
    return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string percent(double chance) {
    constexpr double roundingNoise = 1e-12;
    const long whole = std::lround(chance * 100);
    if (whole == 0 && chance > roundingNoise) {
        return "<1%";
    }
    if (whole == 100 && chance < 1 - roundingNoise) {
        return ">99%";
    }
    return fmt::format("{}%", whole);
}

std::string oneLine(std::string text) {
    for (char& c : text) {
        if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') {
            c = ' ';
        }
    }
    return text;
}

} // namespace hmr

#include "rules/character/money.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <optional>
#include <utility>
#include <vector>

namespace hmr {

namespace {

std::optional<int> penceIn(std::string_view unit) {
    static const std::map<std::string_view, int> units{{"£", Money::pound},
                                                       {"l", Money::pound},
                                                       {"pound", Money::pound},
                                                       {"s", Money::shilling},
                                                       {"sh", Money::shilling},
                                                       {"shilling", Money::shilling},
                                                       {"bob", Money::shilling},
                                                       {"d", 1},
                                                       {"penny", 1},
                                                       {"pence", 1},
                                                       {"crown", 5 * Money::shilling},
                                                       {"guinea", 21 * Money::shilling},
                                                       {"gn", 21 * Money::shilling}};
    const auto found =
        units.find(unit.size() > 2 && unit.ends_with('s') ? unit.substr(0, unit.size() - 1) : unit);
    return found == units.end() ? std::nullopt : std::optional(found->second);
}

std::string_view take(std::string_view& text, std::string_view characters) {
    const auto taken = text.substr(0, text.find_first_not_of(characters));
    text.remove_prefix(taken.size());
    return taken;
}

/// "£1,200" is twelve hundred pounds, where "£1, 4s" is two sums.
std::string withoutThousands(std::string text) {
    constexpr std::string_view digits = "0123456789";
    for (auto comma = text.find(',', 1); comma != std::string::npos; comma = text.find(',', comma + 1)) {
        std::string_view after = std::string_view(text).substr(comma + 1);
        if (contains(digits, text[comma - 1]) && take(after, digits).size() == 3) {
            text.erase(comma, 1);
        }
    }
    return text;
}

/// Reads pounds, shillings and pence in three columns, as in "£2.10.6", "£2-10-6" or "£2 10/-".
std::optional<std::int64_t> sumOfColumns(std::string text) {
    text = replaced(replaced(replaced(text, "/-", "/0"), ".-", ".0"), ":-", ":0");
    text.erase(0, text.starts_with("£") ? std::string_view("£").size() : 0);
    if (text.ends_with('d')) {
        text.pop_back();
    }
    std::ranges::replace_if(text, [](char c) { return contains(std::string_view(".:/-"), c); }, ' ');
    const auto columns = splitWords(text);
    if (columns.size() != 3 || columns[1].size() > 2 || columns[2].size() > 2) {
        return std::nullopt;
    }
    const auto pounds = wholeNumber(columns[0]);
    const auto shillings = wholeNumber(columns[1]);
    const auto pence = wholeNumber(columns[2]);
    if (!pounds || !shillings || !pence || *shillings * Money::shilling >= Money::pound ||
        *pence >= Money::shilling) {
        return std::nullopt;
    }
    return std::int64_t{*pounds} * Money::pound + std::int64_t{*shillings} * Money::shilling + *pence;
}

/// Spells out the strokes of "4/6", "4/-" and "1/4/6".
std::string withoutStrokes(std::string text) {
    text = replaced(text, "/-", "/0");
    const auto last = text.rfind('/');
    if (last == std::string::npos) {
        return text;
    }
    text.replace(last, 1, "s ");
    if (const auto first = text.find('/'); first != std::string::npos) {
        text.replace(first, 1, text.starts_with("£") ? " " : "l ");
    }
    return text.ends_with('d') ? text : text + 'd';
}

std::optional<std::int64_t> sumOf(std::string_view text) {
    std::optional<std::int64_t> sum;
    while (!text.empty()) {
        const bool pounds = text.starts_with("£");
        text.remove_prefix(pounds ? std::string_view("£").size() : 0);
        take(text, " ");
        const auto amount = wholeNumber(take(text, "0123456789"));
        take(text, " ");
        const auto unit = penceIn(pounds ? "£" : take(text, "abcdefghijklmnopqrstuvwxyz"));
        if (!amount || !unit) {
            return std::nullopt;
        }
        sum = sum.value_or(0) + std::int64_t{*amount} * *unit;
        take(text, " ,.");
    }
    return sum;
}

} // namespace

std::string textOf(Money money) {
    const int pence = std::abs(money.pence);
    std::vector<std::string> parts;
    if (pence >= Money::pound) {
        parts.push_back(fmt::format("£{}", pence / Money::pound));
    }
    if (pence % Money::pound >= Money::shilling) {
        parts.push_back(fmt::format("{}s", pence % Money::pound / Money::shilling));
    }
    if (pence % Money::shilling != 0 || parts.empty()) {
        parts.push_back(fmt::format("{}d", pence % Money::shilling));
    }
    return fmt::format("{}{}", money.pence < 0 ? "−" : "", fmt::join(parts, " "));
}

Result<Money> parseMoney(std::string_view text) {
    std::string clean = lowered(text);
    for (const auto& [from, to] :
         {std::pair{"−", "-"}, {"–", "-"}, {"—", "-"}, {"\u00a0", " "}, {"₤", "£"}, {" and ", " "}}) {
        clean = replaced(clean, from, to);
    }
    clean = std::string(trimmed(clean));
    if (clean.empty() || clean == "0") {
        return Money{};
    }
    const bool debt = clean.starts_with('-');
    clean = withoutThousands(std::string(trimmed(std::string_view(clean).substr(debt ? 1 : 0))));
    if (clean.starts_with('l')) {
        clean.replace(0, clean.starts_with("l.") ? 2 : 1, "£");
    }
    const auto columns = sumOfColumns(clean);
    const auto sum = columns ? columns : sumOf(withoutStrokes(clean));
    if (!sum) {
        return Error{
            std::string(text),
            "give each sum its coin, as in £1 4s 6d, 4/6 or 2 crowns, or all three columns, as in £1.4.6."};
    }
    if (*sum > Money::most) {
        return Error{std::string(text), "a purse holds at most a million pounds."};
    }
    return Money{static_cast<int>(debt ? -*sum : *sum)};
}

} // namespace hmr

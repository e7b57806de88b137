#include "core/typed_date.h"

#include "core/lookup.h"
#include "core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

constexpr std::array<std::string_view, 7> weekdayNames{"Monday", "Tuesday",  "Wednesday", "Thursday",
                                                       "Friday", "Saturday", "Sunday"};
constexpr std::array<std::string_view, 9> dateFillers{"st", "nd", "rd", "th", "d", "of", "the", "at", "t"};
constexpr int noon = 12;

struct DateParts {
    enum class HalfDay { Morning, Afternoon };

    std::vector<int> numbers;
    std::optional<int> month;
    std::optional<int> weekday;
    std::optional<HalfDay> half;
};

/// Returns the place of the name that the word spells or shortens.
std::optional<int> placeAmong(std::span<const std::string_view> names, std::string_view word) {
    const auto found = std::ranges::find_if(
        names, [&](std::string_view name) { return word.size() >= 3 && lowered(name).starts_with(word); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()));
}

/// Returns nothing if the text has a word or a sign that belongs in no date.
std::optional<DateParts> datePartsOf(std::string_view typed) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    std::string text = lowered(typed);
    for (const auto& [from, to] : {std::pair{"\u00a0", " "}, {"–", "-"}, {"a.m", "am"}, {"p.m", "pm"}}) {
        text = replaced(text, from, to);
    }
    DateParts parts;
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        if (contains(std::string_view(" ,./-:"), rest.front())) {
            rest.remove_prefix(1);
            continue;
        }
        const std::string_view word =
            rest.substr(0, rest.find_first_not_of(contains(digits, rest.front()) ? digits : letters));
        rest.remove_prefix(word.size());
        if (const auto number = wholeNumber(word)) {
            parts.numbers.push_back(*number);
        } else if (const auto month = placeAmong(monthNames, word); month && !parts.month) {
            parts.month = *month + 1;
        } else if (const auto weekday = placeAmong(weekdayNames, word); weekday && !parts.weekday) {
            parts.weekday = weekday;
        } else if ((word == "am" || word == "pm") && !parts.half) {
            parts.half = word == "am" ? DateParts::HalfDay::Morning : DateParts::HalfDay::Afternoon;
        } else if (!contains(dateFillers, word)) {
            return std::nullopt;
        }
    }
    return parts;
}

/// Returns the hour and minute. A lone number is an hour only with "am" or "pm", and seconds must be none.
std::optional<std::pair<int, int>> timeOfDay(std::span<const int> numbers,
                                             std::optional<DateParts::HalfDay> half) {
    if (numbers.empty()) {
        return half ? std::nullopt : std::optional(std::pair(0, 0));
    }
    if (numbers.size() > 3 || (numbers.size() == 3 && numbers[2] != 0) ||
        (half ? numbers[0] < 1 || numbers[0] > noon : numbers.size() == 1)) {
        return std::nullopt;
    }
    const int hour =
        !half ? numbers[0] : numbers[0] % noon + (half == DateParts::HalfDay::Afternoon ? noon : 0);
    return std::pair(hour, numbers.size() > 1 ? numbers[1] : 0);
}

} // namespace

Result<Moment> readMoment(std::string_view text) {
    const Error unread{
        std::string(text),
        "that is not a real day of 1700 to 2199. Write one as 25 May 1809 or 1809-05-25 10:00."};
    const auto parts = datePartsOf(text);
    const std::size_t inDate = parts && parts->month ? 2 : 3;
    if (!parts || parts->numbers.size() < inDate) {
        return unread;
    }
    const std::vector<int>& numbers = parts->numbers;
    const auto time = timeOfDay(std::span(numbers).subspan(inDate), parts->half);
    if (!time) {
        return unread;
    }
    const auto on = [&](int year, int month, int day) {
        return momentAt(year, month, day, time->first, time->second);
    };
    std::optional<Moment> moment;
    if (parts->month) {
        moment = on(std::max(numbers[0], numbers[1]), *parts->month, std::min(numbers[0], numbers[1]));
    } else if (moment = on(numbers[0], numbers[1], numbers[2]); !moment) {
        const auto dayFirst = on(numbers[2], numbers[1], numbers[0]);
        const auto monthFirst = on(numbers[2], numbers[0], numbers[1]);
        if (dayFirst && monthFirst && dayFirst != monthFirst) {
            return Error{std::string(text), fmt::format("that could be {} or {}. Write the month’s name.",
                                                        dateText(*dayFirst), dateText(*monthFirst))};
        }
        moment = dayFirst ? dayFirst : monthFirst;
    }
    if (!moment) {
        return unread;
    }
    if (parts->weekday && parts->weekday != weekdayOf(*moment)) {
        return Error{std::string(text),
                     fmt::format("{} is a {}.", dateText(*moment), weekdayNames.at(weekdayOf(*moment)))};
    }
    return *moment;
}

} // namespace hmr

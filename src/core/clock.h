#pragma once

#include <array>
#include <compare>
#include <optional>
#include <string>
#include <string_view>

namespace hmr {

/// A minute of the campaign's time, counted from the start of 1700. It knows no time zone.
struct Moment {
    static constexpr int hour = 60;
    static constexpr int day = 24 * hour;

    int minute = 0;

    int dayNumber() const { return minute / day; }

    auto operator<=>(const Moment&) const = default;
};

inline constexpr std::array<std::string_view, 12> monthNames{"January",   "February", "March",    "April",
                                                             "May",       "June",     "July",     "August",
                                                             "September", "October",  "November", "December"};

/// Returns none if the day does not exist or is outside 1700 to 2199.
std::optional<Moment> momentAt(int year, int month, int day, int hour = 0, int minute = 0);

/// Adds minutes to a moment, stopping at the end of 2199.
Moment later(Moment moment, int minutes);

/// Returns the moment in ISO order, such as "1809-05-12 10:00".
std::string isoText(Moment moment);

/// Returns the date and time, such as "12 May 1809, 10:00".
std::string textOf(Moment moment);

/// Returns the date, such as "12 May 1809".
std::string dateText(Moment moment);

/// Returns the number of whole months since the start of 1700.
int monthOf(Moment moment);
Moment startOfMonth(int month);

/// Returns the month and year, such as "May 1809".
std::string monthText(int month);

/// Returns the day of the week, where Monday is 0.
int weekdayOf(Moment moment);

struct Clock {
    enum class Sitting { NotBegun, Open, Ended };

    /// The default is the morning of the crossing of the Douro.
    Moment now = momentAt(1809, 5, 12, 10).value_or(Moment{});
    /// Which evening of play this is.
    int session = 1;
    Sitting sitting = Sitting::NotBegun;
    bool operator==(const Clock&) const = default;
};

} // namespace hmr

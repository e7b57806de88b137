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

/// None if there is no such day, or it is outside 1700 to 2199.
std::optional<Moment> momentAt(int year, int month, int day, int hour = 0, int minute = 0);

/// Stops at the end of 2199.
Moment later(Moment moment, int minutes);

/// "1809-05-12 10:00".
std::string isoText(Moment moment);

/// "12 May 1809, 10:00".
std::string textOf(Moment moment);

/// "12 May 1809".
std::string dateText(Moment moment);

/// Months are counted as days are. One outside the calendar starts at its nearer end.
int monthOf(Moment moment);
Moment startOfMonth(int month);

/// "May 1809".
std::string monthText(int month);

/// 0 for a Monday.
int weekdayOf(Moment moment);

struct Clock {
    enum class Sitting { NotBegun, Open, Ended };

    /// The morning of the crossing of the Douro.
    Moment now = momentAt(1809, 5, 12, 10).value_or(Moment{});
    /// Which evening of play this is.
    int session = 1;
    Sitting sitting = Sitting::NotBegun;
    bool operator==(const Clock&) const = default;
};

} // namespace hmr

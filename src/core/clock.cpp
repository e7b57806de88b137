#include "core/clock.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace hmr {

namespace {

namespace calendar = std::chrono;
constexpr int firstYear = 1700;
constexpr int lastYear = 2199;
constexpr int monthsInYear = 12;
constexpr calendar::sys_days epoch{calendar::year(firstYear) / 1 / 1};

calendar::year_month_day dateOf(Moment moment) {
    return epoch + calendar::days(moment.dayNumber());
}

std::string timeOf(Moment moment) {
    return fmt::format("{:02}:{:02}", moment.minute % Moment::day / Moment::hour,
                       moment.minute % Moment::hour);
}

} // namespace

std::optional<Moment> momentAt(int year, int month, int day, int hour, int minute) {
    if (year < firstYear || year > lastYear || month < 1 || month > 12 || day < 1 || day > 31 || hour < 0 ||
        hour > 23 || minute < 0 || minute >= Moment::hour) {
        return std::nullopt;
    }
    const auto date = calendar::year(year) / month / day;
    if (!date.ok()) {
        return std::nullopt;
    }
    return Moment{static_cast<int>((calendar::sys_days(date) - epoch).count()) * Moment::day +
                  hour * Moment::hour + minute};
}

Moment later(Moment moment, int minutes) {
    static const Moment last = momentAt(lastYear, 12, 31, 23, 59).value_or(Moment{});
    return {moment.minute + std::min(minutes, last.minute - moment.minute)};
}

std::string isoText(Moment moment) {
    const auto date = dateOf(moment);
    return fmt::format("{}-{:02}-{:02} {}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       timeOf(moment));
}

int monthOf(Moment moment) {
    const auto date = dateOf(moment);
    return (static_cast<int>(date.year()) - firstYear) * monthsInYear +
           static_cast<int>(static_cast<unsigned>(date.month())) - 1;
}

Moment startOfMonth(int month) {
    return month < 0 ? Moment{}
                     : momentAt(firstYear + month / monthsInYear, month % monthsInYear + 1, 1)
                           .value_or(*momentAt(lastYear, 12, 31, 23, 59));
}

std::string monthText(int month) {
    return fmt::format("{} {}", monthNames.at(month % monthsInYear), firstYear + month / monthsInYear);
}

int weekdayOf(Moment moment) {
    return static_cast<int>(calendar::weekday(dateOf(moment)).iso_encoding()) - 1;
}

std::string dateText(Moment moment) {
    return fmt::format("{} {}", static_cast<unsigned>(dateOf(moment).day()), monthText(monthOf(moment)));
}

std::string textOf(Moment moment) {
    return dateText(moment) + ", " + timeOf(moment);
}

} // namespace hmr

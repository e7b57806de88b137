#include "core/typed_date.h"
#include "support/catch.h"

#include <string>
#include <utility>
#include <vector>

namespace hmr {

namespace {

std::string dateRead(const std::string& typed) {
    const auto moment = readMoment(typed);
    return moment ? isoText(*moment) : moment.error().text();
}

TEST_CASE("A date is read in any spelling that can mean only one day") {
    for (const std::string typed :
         {"1809-05-25", "1809/5/25", "25 May 1809", "25th May, 1809", "May 25, 1809", "MAY 25TH 1809",
          "25-May-1809", "25may1809", "1809 May 25", "Thursday, the 25th of May 1809", "Thu 25 May 1809",
          "25/05/1809", "25.5.1809", "5/25/1809", " 25\u00a0May\u00a01809 "}) {
        INFO(typed);
        CHECK(dateRead(typed) == "1809-05-25 00:00");
    }
    for (const auto& [typed, read] :
         std::vector<std::pair<std::string, std::string>>{{"05/05/1809", "1809-05-05 00:00"},
                                                          {"2d Sept. 1809", "1809-09-02 00:00"},
                                                          {"1809-05-25T14:30:00", "1809-05-25 14:30"},
                                                          {"25 May 1809 at 2.30 p.m.", "1809-05-25 14:30"},
                                                          {"25 May 1809, 5am", "1809-05-25 05:00"},
                                                          {"25 May 1809 12:10 am", "1809-05-25 00:10"},
                                                          {"25 May 1809 12 pm", "1809-05-25 12:00"}}) {
        CHECK(dateRead(typed) == read);
    }
}

TEST_CASE("A date reads back as the app shows it") {
    for (Moment moment = *momentAt(1799, 1, 1); moment < *momentAt(1816, 1, 1);
         moment = later(moment, 9973)) {
        REQUIRE(dateRead(textOf(moment)) == isoText(moment));
    }
}

TEST_CASE("A date that could be two days, or none, is refused with the reason") {
    CHECK_SAYS(dateRead("01/02/1809"), "could be 1 February 1809 or 2 January 1809");
    CHECK_SAYS(dateRead("Monday 25 May 1809"), "25 May 1809 is a Thursday");
    for (const std::string typed :
         {"", "May 1809", "25 May", "25 May 09", "25/5/09", "29 February 1800", "25 May June 1809",
          "25 May 1809 5", "25 May 1809 13 pm", "25 May 1809 pm", "25 Mayhem 1809", "1809-05-25 10:00+01:00",
          "99999999999 May 1809"}) {
        CHECK_SAYS(dateRead(typed), "not a real day");
    }
}

} // namespace

} // namespace hmr

#pragma once

#include "core/clock.h"
#include "core/typed_date.h"
#include "storage/form.h"

#include <string>

namespace hmr::storage {

template <>
struct Form<Moment> {
    using Stored = std::string;

    static Stored store(Moment moment) { return isoText(moment); }

    static Result<Moment> load(const Stored& text) {
        const auto moment = readMoment(text);
        return moment ? Result<Moment>(*moment)
                      : Error{excerpt(text),
                              "expected a real day of 1700 to 2199 and a time, such as 1809-05-12 10:00"};
    }
};

} // namespace hmr::storage

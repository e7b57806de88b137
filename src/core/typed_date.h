#pragma once

#include "core/clock.h"
#include "core/result.h"

#include <string_view>

namespace hmr {

/// Reads a date such as "1809-05-25", "25th May 1809", "May 25, 1809" or "25/05/1809", and any time after it,
/// such as "14:30" or "2.30 pm". A date that could be two days, such as "01/02/1809", is refused.
Result<Moment> readMoment(std::string_view text);

} // namespace hmr

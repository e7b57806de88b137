#pragma once

#include "storage/exchange/intake.h"

#include <string>
#include <string_view>

namespace hmr::storage {

/// A name that the campaign already has updates that character, in the columns that are given. Anything
/// ambiguous is refused with its row, and then nothing is taken.
Result<Intake> readRoster(std::string_view bytes, const Campaign& campaign);

/// Everyone but creatures and a fight's numbered enemies, without GM notes.
std::string writeRoster(const Campaign& campaign);

} // namespace hmr::storage

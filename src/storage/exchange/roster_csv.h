#pragma once

#include "storage/exchange/intake.h"

#include <string>
#include <string_view>

namespace hmr::storage {

/// Reads a CSV roster. A name that the campaign already has updates that character, in the columns given.
/// Anything ambiguous is refused with its row, and then nothing is imported.
Result<Intake> readRoster(std::string_view bytes, const Campaign& campaign);

/// Writes a CSV roster of everyone but creatures and a fight's numbered enemies, without GM notes.
std::string writeRoster(const Campaign& campaign);

} // namespace hmr::storage

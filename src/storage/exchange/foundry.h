#pragma once

#include "storage/exchange/intake.h"

#include <string_view>

namespace hmr::storage {

/// Reads what Foundry VTT's Reign system exports: one actor or item, or a list of them. Every field is
/// optional, but one of the wrong type is refused with its place.
Result<Intake> readFoundry(std::string_view bytes, const Campaign& campaign);

} // namespace hmr::storage

#pragma once

#include "core/result.h"

#include <nlohmann/json_fwd.hpp>

#include <string_view>

namespace hmr::storage {

/// Parses JSON, counting values and depth as it goes so that a file past the limits costs little.
/// Takes UTF-8 with or without a byte-order mark, and UTF-16 with one, as Windows editors save them.
Status parseJson(std::string_view text, nlohmann::json& into);

} // namespace hmr::storage

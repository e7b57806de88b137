#pragma once

#include "core/result.h"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

namespace hmr::storage {

/// Parses JSON, having counted its values and depth first so that a file past the limits costs little.
/// Takes UTF-8 with or without a byte-order mark, and UTF-16 with one, as Windows editors save them.
Status parseJson(std::string_view text, nlohmann::json& into);

/// Returns a text file as UTF-8. The bytes are taken to be UTF-8 unless a byte-order mark says otherwise.
Result<std::string> textOfBytes(std::string_view bytes);

} // namespace hmr::storage

#pragma once

#include <nlohmann/json.hpp>

#include <string>

namespace hmr::serving {

using Json = nlohmann::json;

/// Returns the JSON on one line. Bytes that are not UTF-8 are replaced.
inline std::string textOf(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace hmr::serving

#pragma once

#include <string_view>

namespace hmr::storage {

/// Returns the bytes of a file under `data/`, such as "dice/rules.json", which the build puts into the
/// programs.
std::string_view embeddedFile(std::string_view path);

} // namespace hmr::storage

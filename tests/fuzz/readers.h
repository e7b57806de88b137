#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace hmr {

/// Returns the fuzz targets by name. Each passes arbitrary bytes to one of our readers, and throws unless any
/// input that is accepted prints, saves and reopens unchanged.
const std::map<std::string, std::function<void(std::string_view)>>& fuzzedReaders();

} // namespace hmr

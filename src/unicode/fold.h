#pragma once

#include <string>
#include <string_view>

namespace hmr {

/// Returns the UTF-8 text without case or accents, and with single plain spaces between its words.
std::string foldUnicode(std::string_view text);

} // namespace hmr

#pragma once

#include <string>
#include <string_view>

namespace hmr {

/// Returns what all the ways of typing one name have in common. Case, accents, spacing and the shape of
/// quotation marks make no difference to it.
std::string nameKey(std::string_view name);
bool sameName(std::string_view a, std::string_view b);

} // namespace hmr

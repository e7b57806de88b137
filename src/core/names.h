#pragma once

#include <string>
#include <string_view>

namespace hmr {

/// Returns a key for comparing names, which ignores case, accents, spacing and the shape of quotation marks.
std::string nameKey(std::string_view name);
bool sameName(std::string_view a, std::string_view b);

/// Returns the key of a term of the rules, such as a rank or a skill, in which spaces and punctuation make no
/// difference either: "Lt.-Col." is "lt col", and "Co-ordination" is "Coordination".
std::string termKey(std::string_view term);

} // namespace hmr

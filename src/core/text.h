#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

std::string_view trimmed(std::string_view text);

/// The text, or a stand-in if it is blank.
std::string textOr(std::string_view text, std::string_view otherwise);

/// What stands between its spaces.
std::vector<std::string> splitWords(const std::string& text);

/// Lowers ASCII letters only, for the rules' own words. Users' names are compared by `nameKey`.
std::string lowered(std::string_view text);

/// Makes its first letter a capital, if it is an ASCII letter.
std::string capitalised(std::string text);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// The whole of `text` as a number.
std::optional<int> wholeNumber(std::string_view text);

/// "+2", or "−1" with a true minus sign.
std::string withSign(int value);

/// "1 die", "3 dice".
std::string counted(int count, std::string_view one, std::string_view many);

/// A chance as a whole percentage, which reads 0% or 100% only when it is certain.
std::string percent(double chance);

/// The text with control characters made spaces, for a terminal or a one-line message.
std::string oneLine(std::string text);

} // namespace hmr

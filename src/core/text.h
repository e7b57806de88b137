#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

std::string_view trimmed(std::string_view text);

/// Returns `text`, or `otherwise` if it is blank.
std::string textOr(std::string_view text, std::string_view otherwise);

/// Splits the text at its spaces.
std::vector<std::string> splitWords(const std::string& text);

/// Lowers ASCII letters only, for the rules' own words. Users' names are compared by `nameKey`.
std::string lowered(std::string_view text);

/// Makes the first letter a capital, if it is an ASCII letter.
std::string capitalised(std::string text);
/// Lowers the first letter of a name that begins with an article, such as "The rank and file" or "His
/// colonel".
std::string inMidSentence(std::string name);
/// Makes the first letter small, if it is an ASCII letter.
std::string uncapitalised(std::string text);
/// Joins the names as a sentence would: "Pike, Dobbs and Fane".
std::string listed(const std::vector<std::string>& names);
/// Returns the name as an owner: "Pike’s", or "French agents’".
std::string possessive(std::string_view name);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Parses the whole of `text` as a number.
std::optional<int> wholeNumber(std::string_view text);

/// Returns the number with its sign: "+2", or "−1" with a true minus sign.
std::string withSign(int value);

/// Returns the count with its noun, such as "1 die", "3 dice".
std::string counted(int count, std::string_view one, std::string_view many);

/// Returns a chance as a whole percentage, which reads 0% or 100% only when it is certain.
std::string percent(double chance);

/// Returns the text with control characters made spaces, for a terminal or a one-line message.
std::string oneLine(std::string text);

} // namespace hmr

#include "cli/arguments.h"

#include <fmt/format.h>

#include <charconv>
#include <cstddef>
#include <system_error>

namespace hmr::cli {

Arguments::Arguments(std::span<const std::string> words, const std::set<std::string>& valued,
                     const std::set<std::string>& flags) {
    bool optionsEnded = false;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::string& word = words[index];
        const auto equals = word.find('=');
        const std::string name = word.substr(0, equals);
        if (optionsEnded || !word.starts_with('-')) {
            operands_.push_back(word);
        } else if (word == "--") {
            optionsEnded = true;
        } else if (flags.contains(word)) {
            options_[word] = "";
        } else if (!valued.contains(name)) {
            throw UsageError(fmt::format("{}: no such option", word));
        } else if (equals != std::string::npos) {
            options_[name] = word.substr(equals + 1);
        } else if (++index < words.size()) {
            options_[name] = words[index];
        } else {
            throw UsageError(fmt::format("{}: needs a value", word));
        }
    }
}

const std::string& Arguments::operand(std::string_view name) const {
    if (operands_.empty()) {
        throw UsageError(fmt::format("{} is missing", name));
    }
    if (operands_.size() > 1) {
        throw UsageError(fmt::format("{}: only one {} is taken", operands_[1], name));
    }
    return operands_.front();
}

std::optional<std::string> Arguments::optionalOperand(std::string_view name) const {
    return operands_.empty() ? std::nullopt : std::optional(operand(name));
}

std::optional<std::string> Arguments::text(const std::string& option) const {
    return has(option) ? std::optional(options_.at(option)) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const std::string& option, std::uint64_t low,
                                               std::uint64_t high) const {
    const auto given = text(option);
    if (!given) {
        return std::nullopt;
    }
    std::uint64_t value = 0;
    const char* end = given->data() + given->size();
    const auto [stop, error] = std::from_chars(given->data(), end, value);
    if (error != std::errc{} || stop != end || value < low || value > high) {
        throw UsageError(
            fmt::format("{} {}: expected a whole number from {} to {}", option, *given, low, high));
    }
    return value;
}

std::string_view version() {
    return HMR_VERSION;
}

} // namespace hmr::cli

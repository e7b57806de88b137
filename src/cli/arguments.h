#pragma once

#include "core/result.h"

#include <QCommandLineParser>
#include <QStringList>

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hmr::cli {

/// Exit codes, for both programs.
constexpr int badFile = 1;
constexpr int badUsage = 2;

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A subcommand's command-line arguments. Any mistake in them throws `UsageError`.
class Arguments {
public:
    /// `valued` options take a value, as `--seed 3` or `--seed=3`; `flags` take none. Names are given without
    /// dashes.
    Arguments(std::span<const std::string> words, const QStringList& valued, const QStringList& flags);

    /// Returns the one word that is no option, called `name` in messages.
    std::string operand(std::string_view name) const;
    std::optional<std::string> optionalOperand(std::string_view name) const;

    bool has(const char* option) const { return parser_.isSet(option); }

    std::optional<std::string> text(const char* option) const;
    std::optional<std::uint64_t> number(const char* option, std::uint64_t low, std::uint64_t high) const;

private:
    QCommandLineParser parser_;
};

std::string_view version();

} // namespace hmr::cli

#pragma once

#include "core/result.h"

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace hmr::cli {

/// Exit codes, for both programs.
constexpr int badFile = 1;
constexpr int badUsage = 2;

struct UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A command's words. Anything amiss throws `UsageError`.
class Arguments {
public:
    /// `valued` options take a value, as `--seed 3` or `--seed=3`; `flags` take none.
    Arguments(std::span<const std::string> words, const std::set<std::string>& valued,
              const std::set<std::string>& flags);

    /// The one word that is no option, called `name` in messages.
    const std::string& operand(std::string_view name) const;
    std::optional<std::string> optionalOperand(std::string_view name) const;

    bool has(const std::string& option) const { return options_.contains(option); }

    std::optional<std::string> text(const std::string& option) const;
    std::optional<std::uint64_t> number(const std::string& option, std::uint64_t low,
                                        std::uint64_t high) const;

private:
    std::vector<std::string> operands_;
    std::map<std::string, std::string> options_;
};

std::string_view version();

} // namespace hmr::cli

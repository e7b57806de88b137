#pragma once

#include "core/result.h"

#include <span>
#include <string>

namespace hmr::cli {

/// These functions run `hmr import` and `hmr export`, given the arguments after the subcommand.
Result<std::string> importInto(std::span<const std::string> words);
Result<std::string> make(std::span<const std::string> words);
Result<std::string> exportFrom(std::span<const std::string> words);

} // namespace hmr::cli

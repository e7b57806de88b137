#pragma once

#include "core/result.h"

#include <span>
#include <string>

namespace hmr::cli {

/// `hmr import` and `hmr export`, given the words after the command.
Result<std::string> importInto(std::span<const std::string> words);
Result<std::string> exportFrom(std::span<const std::string> words);

} // namespace hmr::cli

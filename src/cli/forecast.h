#pragma once

#include "core/result.h"

#include <span>
#include <string>

namespace hmr::cli {

/// Runs `hmr forecast`, for a fight or for a skirmish.
Result<std::string> forecast(std::span<const std::string> words);

} // namespace hmr::cli

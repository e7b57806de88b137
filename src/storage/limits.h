#pragma once

#include <cstddef>
#include <cstdint>

namespace hmr::storage {

/// A file beyond these limits is refused before it can use much time or memory, and is never written.
constexpr std::size_t mebibyte = std::size_t{1024} * 1024;
constexpr std::size_t mostFileBytes = 64 * mebibyte;
constexpr std::size_t mostValues = 2'000'000;
constexpr std::size_t mostNesting = 64;
constexpr std::size_t mostPictureBytes = 40 * mebibyte;
constexpr std::int64_t mostPicturePixels = 110'000'000;

} // namespace hmr::storage

#pragma once

#include "core/result.h"

#include <string>
#include <string_view>

namespace hmr::storage {

/// The picture in a Universal VTT file. The file's walls, doors and lights are not read.
struct VttMap {
    /// The bytes of an image file.
    std::string image;
    /// The picture's width, in cells of its grid.
    double cellsAcross = 0;
};

Result<VttMap> readUniversalVtt(std::string_view text);

} // namespace hmr::storage

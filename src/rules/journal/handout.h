#pragma once

#include "core/shared.h"

#include <optional>
#include <string>

namespace hmr {

/// A passage or a picture from a note, which the GM has chosen to show to the players.
struct Handout {
    std::string text;
    /// The bytes of an image file.
    std::optional<Shared<std::string>> picture;
    bool operator==(const Handout&) const = default;
};

} // namespace hmr

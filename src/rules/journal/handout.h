#pragma once

#include "core/ids.h"
#include "core/shared.h"

#include <optional>
#include <string>

namespace hmr {

/// A passage or a picture from a note, which the GM has chosen to show to the players.
struct Handout {
    std::string text;
    /// The bytes of an image file.
    std::optional<Shared<std::string>> picture;
    /// The one man whose player is to see it, on his phone. With none, it is for everybody.
    std::optional<CharacterId> to;
    bool operator==(const Handout&) const = default;
};

} // namespace hmr

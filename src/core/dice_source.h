#pragma once

#include "core/roll.h"

#include <cstdint>
#include <random>

namespace hmr {

/// The app's dice. A seed gives the same faces on every platform: the standard fixes the engine, and the
/// mapping to faces is ours because the standard's distributions differ between libraries.
class DiceSource {
public:
    explicit DiceSource(std::uint64_t seed) : engine_(seed) {}

    /// 0 to count - 1, without bias.
    int below(int count);

    int face() { return below(dieFaces) + 1; }

    Roll roll(int dice);

    /// A seed from which to carry on later.
    std::uint64_t nextSeed() { return engine_(); }

    template <class Rows>
    const auto& pick(const Rows& rows) {
        return rows.at(below(static_cast<int>(rows.size())));
    }

private:
    std::mt19937_64 engine_;
};

} // namespace hmr

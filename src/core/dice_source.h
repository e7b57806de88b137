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

    /// Returns a uniform random number from 0 to count - 1.
    int below(int count) {
        const auto range = static_cast<std::uint64_t>(count);
        const std::uint64_t fairLimit = std::mt19937_64::max() / range * range;
        std::uint64_t drawn = engine_();
        while (drawn >= fairLimit) {
            drawn = engine_();
        }
        return static_cast<int>(drawn % range);
    }

    int face() { return below(dieFaces) + 1; }

    Roll roll(int dice);

    /// Returns a seed from which to carry on later.
    std::uint64_t nextSeed() { return engine_(); }

    template <class Rows>
    const auto& pick(const Rows& rows) {
        return rows.at(below(static_cast<int>(rows.size())));
    }

private:
    std::mt19937_64 engine_;
};

} // namespace hmr

#include "core/dice_source.h"

namespace hmr {

int DiceSource::below(int count) {
    const auto range = static_cast<std::uint64_t>(count);
    const std::uint64_t fairLimit = std::mt19937_64::max() / range * range;
    std::uint64_t drawn = engine_();
    while (drawn >= fairLimit) {
        drawn = engine_();
    }
    return static_cast<int>(drawn % range);
}

Roll DiceSource::roll(int dice) {
    Roll roll(Roll::Source::App);
    for (int die = 0; die < dice; ++die) {
        roll.add(face());
    }
    return roll;
}

} // namespace hmr

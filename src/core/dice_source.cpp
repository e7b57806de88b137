#include "core/dice_source.h"

namespace hmr {

Roll DiceSource::roll(int dice) {
    Roll roll(Roll::Source::App);
    for (int die = 0; die < dice; ++die) {
        roll.add(face());
    }
    return roll;
}

} // namespace hmr

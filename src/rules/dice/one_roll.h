#pragma once

#include "core/context.h"

#include <string>
#include <vector>

// One roll makes a character, a mission, a person or a place. The widest set says what it is and how far it
// goes, and each loose die adds something.

namespace hmr {

struct OneRoll {
    Roll roll;
    /// There is at least one, and the widest is first.
    std::vector<Set> sets;
    /// How many times some of the dice were rolled again.
    int rerolls = 0;
};

/// Asks for every die of the pool. Afterwards the user may keep some, and have the rest rolled again.
OneRoll throwOneRoll(const RollPrompt& prompt, Context& context);

/// Returns which of `names` a die stands for. It is `preset`, until the user swaps it afterwards.
int entryFor(AnswerKey die, int face, const std::vector<std::string>& names, int preset, Context& context);

} // namespace hmr

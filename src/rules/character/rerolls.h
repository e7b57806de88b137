#pragma once

#include "core/context.h"
#include "rules/character/roll_plan.h"
#include "rules/character/roster.h"

#include <functional>

namespace hmr {

/// Someone who is rolling, and whose Advantages may allow a reroll.
struct Reroller {
    Roster& roster;
    const Roller& roller;
    const CharacterRules& rules;
    Context& context;
    bool secret = false;
};

/// Offers his rerolls as an `Afterwards` choice. If he takes one, pays for it, logs the discarded roll and
/// returns true. He may go into debt for it.
bool takesReroll(const Reroller& who, const RollPrompt& prompt, const RollRecord& first);

/// Like `throwAndSet`, but returns a second roll if he takes a reroll.
Roll throwWithReroll(const Reroller& who, RollPrompt prompt, const std::function<int(const Roll&)>& best);

/// Restores the rerolls that are limited to so many in a game session.
void renewRerolls(Roster& roster);

} // namespace hmr

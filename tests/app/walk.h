#pragma once

#include "core/dice_source.h"
#include "rules/campaign/combat_commands.h"
#include "rules/campaign/commands.h"

#include <cstdint>
#include <functional>

namespace hmr::app {

/// Any change to the roster, or any roll.
Command randomCommand(const Campaign& campaign, DiceSource& dice);

/// Runs `next`'s commands. After each, the file must open the same and carry on the same; at the end, undo
/// and redo must pass through the same bytes.
void walk(std::uint64_t seed, int steps, const std::function<Command(const Campaign&, DiceSource&)>& next);

} // namespace hmr::app

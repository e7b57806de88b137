#pragma once

#include "core/event.h"
#include "rules/reputation/reputation.h"

#include <string>
#include <vector>

namespace hmr {

/// Why a Reputation changed.
enum class ReputationCause { Staked, Disavowed, Breach, Repair, Override, Reward, Penalty };

/// Returns the log's account of a change: what was damaged, mended or lost, and any crisis begun or ended.
std::vector<Event> eventsFor(const Subject& holder, const Reputation& before, const Reputation& after,
                             ReputationCause cause);

/// Describes a change, to be shown before the player risks it: "damages 2 dice and brings on a crisis".
std::string describeChange(const Reputation& before, const Reputation& after);

} // namespace hmr

#pragma once

#include "rules/secrets/players_view.h"

#include <optional>

namespace hmr {

/// Words the roll from `seen`, a view that has passed the gate. Returns none unless it is a roll of the
/// party's that is no secret. `scene` is the game on the screen, if any is.
std::optional<PlayersView::Rolling> rollingOf(const Campaign& seen, const RollInHand& roll,
                                              std::optional<Showing::Scene> scene);

} // namespace hmr

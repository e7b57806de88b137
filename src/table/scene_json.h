#pragma once

#include "rules/secrets/players_view.h"
#include "table/json.h"

namespace hmr::serving {

/// Returns what the players' screen shows, with the place of everyone in sight if it is a fight.
Json sceneJson(const PlayersView& screen);

/// Returns the fight's ground as the players see it, or null if there is no fight.
Json groundJson(const PlayersView& screen, const Json& backdrop);

} // namespace hmr::serving

#pragma once

#include "ui/models/session.h"

namespace hmr::ui {

/// XP for each of the party, and what can be claimed once a game session. `ending` also ends the session,
/// and opens its recap.
void askAwards(Session& session, QWidget& parent, bool ending);

/// Pay, stoppages or loot.
void askPayment(Session& session, QWidget& parent);

} // namespace hmr::ui

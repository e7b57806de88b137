#pragma once

#include "ui/models/session.h"

namespace hmr::ui {

/// Asks for each party member's XP, and the awards that can be claimed once per game session. If `ending` is
/// true, it also ends the game session and opens its recap.
void askAwards(Session& session, QWidget& parent, bool ending);

/// Opens the dialog for pay, stoppages or loot.
void askPayment(Session& session, QWidget& parent);

} // namespace hmr::ui

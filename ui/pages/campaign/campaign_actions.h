#pragma once

#include "ui/models/session.h"
#include "ui/pages/page_context.h"

namespace hmr::ui {

/// Connects the actions for game sessions, time, XP and pay, which work from any page.
void connectCampaignActions(PageContext pageContext, QWidget& window);

/// Asks for each party member's XP, and the awards that can be claimed once per game session. If `ending` is
/// true, it also ends the game session and opens its recap.
void askAwards(Session& session, QWidget& parent, bool ending);

/// Opens the dialog for pay, stoppages or loot.
void askPayment(Session& session, QWidget& parent);

} // namespace hmr::ui

#pragma once

#include "ui/pages/desk.h"

namespace hmr::ui {

/// Game sessions, time, XP and pay, from any page.
void connectCampaignActions(Desk desk, QWidget& window);

} // namespace hmr::ui

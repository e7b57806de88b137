#pragma once

#include "ui/pages/page_context.h"

namespace hmr::ui {

/// Connects the actions for game sessions, time, XP and pay, which work from any page.
void connectCampaignActions(PageContext pageContext, QWidget& window);

} // namespace hmr::ui

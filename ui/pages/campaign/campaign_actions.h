#pragma once

#include "ui/pages/page_context.h"

namespace hmr::ui {

/// Game sessions, time, XP and pay, from any page.
void connectCampaignActions(PageContext pageContext, QWidget& window);

} // namespace hmr::ui

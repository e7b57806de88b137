#pragma once

#include "rules/campaign/campaign.h"
#include "ui/widgets/key_map.h"

#include <QWidget>

namespace hmr::ui {

/// Returns whether this file has any use for the page. The others are left off the page list.
bool pageInUse(Act page, const Campaign& campaign);

/// Offers the four companion games.
QWidget* companionsTab(const Actions& actions);

} // namespace hmr::ui

#pragma once

#include "rules/campaign/handover.h"

#include <QWidget>

#include <optional>

namespace hmr::ui {

/// Shows what a player's file would change, and asks whom its new Reputations name. None if the GM declines.
std::optional<ImportPlan> confirmImport(QWidget* parent, const Campaign& campaign, ImportPlan plan);

} // namespace hmr::ui

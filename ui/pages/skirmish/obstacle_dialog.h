#pragma once

#include "rules/skirmish/skirmish.h"
#include "rules/skirmish/skirmish_draft.h"

#include <QWidget>

#include <optional>

namespace hmr::ui {

/// Asks what the man attempts instead of fighting, and what is at stake.
std::optional<Obstacle> askObstacle(QWidget& parent, const SkirmishView& view, const Skirmisher& man);

} // namespace hmr::ui

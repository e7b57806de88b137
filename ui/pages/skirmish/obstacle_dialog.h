#pragma once

#include "rules/skirmish/skirmish.h"
#include "rules/skirmish/skirmish_draft.h"

#include <QWidget>

#include <optional>

namespace hmr::ui {

/// Agrees what he tries in place of fighting, and its stakes.
std::optional<Obstacle> askObstacle(QWidget& parent, const SkirmishView& view, const Skirmisher& man);

} // namespace hmr::ui

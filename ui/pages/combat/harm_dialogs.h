#pragma once

#include "ui/models/session.h"

#include <QWidget>

#include <optional>

namespace hmr::ui {

// Each shows all that would follow, as it is set up, before anything is done.

/// A weapon's hit, or plain damage, on one man.
void askWound(Session& session, QWidget& parent, CharacterId who);

/// Ball, grape or shell, on whichever men the GM ticks.
void askCannon(Session& session, QWidget& parent, std::optional<FighterId> first);

} // namespace hmr::ui

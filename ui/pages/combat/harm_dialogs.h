#pragma once

#include "ui/models/session.h"

#include <QWidget>

#include <optional>

namespace hmr::ui {

// Each of these dialogs previews the consequences before anything is applied.

/// Asks for a weapon's hit, or plain damage, to apply to one man.
void askWound(Session& session, QWidget& parent, CharacterId who);

/// Asks for a cannon's ball, grape or shell, to apply to the men that the GM ticks.
void askCannon(Session& session, QWidget& parent, std::optional<FighterId> first);

} // namespace hmr::ui

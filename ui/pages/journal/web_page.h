#pragma once

#include "ui/models/session.h"

#include <QWidget>

namespace hmr::ui {

/// Shows the Reputations that tie people and groups together, as a diagram and as a list.
QWidget* webPage(Session& session);

} // namespace hmr::ui

#pragma once

#include "rules/commands/calendar.h"
#include "ui/models/session.h"

namespace hmr::ui {

/// Advances the campaign's clock, and tells the user what happened.
void letPass(Session& session, const Interval& interval);

/// Asks how much time passes and how it is spent, with a preview of the effects.
void askInterval(Session& session, QWidget& parent, int minutes);

} // namespace hmr::ui

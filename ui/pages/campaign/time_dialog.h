#pragma once

#include "rules/commands/calendar.h"
#include "ui/models/session.h"

namespace hmr::ui {

/// Advances the campaign's clock, and tells the user what happened.
void letPass(Session& session, const Interval& interval);

/// Asks how much time passes and how it is spent, with a preview of the effects.
void askInterval(Session& session, QWidget& parent, int minutes);

/// Works like `askInterval`, and suggests the time that is left of this month.
void askRestOfMonth(Session& session, QWidget& parent);

} // namespace hmr::ui

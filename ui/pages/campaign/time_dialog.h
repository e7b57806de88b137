#pragma once

#include "rules/campaign/calendar.h"
#include "ui/models/session.h"

namespace hmr::ui {

/// Lets time pass, and says what that did.
void letPass(Session& session, Interval interval);

/// Asks how long and how it is spent, showing all that would follow.
void askInterval(Session& session, QWidget& parent, int minutes);

} // namespace hmr::ui

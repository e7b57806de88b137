#pragma once

#include "ui/models/skirmish_focus.h"
#include "ui/pages/desk.h"
#include "ui/pages/dice/driver_chips.h"

namespace hmr::ui {

/// The dice bar's chips in a skirmish: every way to declare, each with its key.
class SkirmishChips : public DriverChips {
    Q_OBJECT

public:
    SkirmishChips(Desk desk, SkirmishFocus& focus);
};

} // namespace hmr::ui

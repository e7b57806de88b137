#pragma once

#include "ui/models/skirmish_focus.h"
#include "ui/pages/dice/driver_chips.h"
#include "ui/pages/page_context.h"

namespace hmr::ui {

/// The dice bar's chips in a skirmish: every way to declare, each with its key.
class SkirmishChips : public DriverChips {
    Q_OBJECT

public:
    SkirmishChips(PageContext pageContext, SkirmishFocus& focus);
};

} // namespace hmr::ui

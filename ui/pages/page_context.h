#pragma once

#include "ui/models/dice_tray.h"
#include "ui/widgets/key_map.h"

namespace hmr::ui {

/// What every page works with.
struct PageContext {
    Session& session;
    DiceTray& tray;
    const Actions& actions;
};

} // namespace hmr::ui

#pragma once

#include "ui/widgets/key_map.h"

#include <QFrame>

namespace hmr::ui {

/// The strip of pages down the left. Each entry is one of the window's checkable page actions.
class Navigation : public QFrame {
    Q_OBJECT
public:
    explicit Navigation(const Actions& actions);
};

} // namespace hmr::ui

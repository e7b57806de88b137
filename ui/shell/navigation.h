#pragma once

#include "ui/models/session.h"
#include "ui/widgets/key_map.h"

#include <QFrame>
#include <QWidget>

namespace hmr::ui {

/// The strip of pages down the left. Each entry is one of the window's checkable page actions.
class Navigation : public QFrame {
    Q_OBJECT
public:
    Navigation(const Session& session, const Actions& actions, QWidget* clock);
};

} // namespace hmr::ui

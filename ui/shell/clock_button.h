#pragma once

#include "ui/widgets/panel.h"

#include <QMenu>
#include <QPushButton>

namespace hmr::ui {

/// The campaign's date, time and game session, and the menu that moves them on.
class ClockButton : public Panel {
    Q_OBJECT
public:
    explicit ClockButton(Session& open);

protected:
    void refresh() override;

private:
    void fillMenu(QMenu& menu);
    void correct();

    QPushButton* button_;
};

} // namespace hmr::ui

#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/panel.h"

#include <QMenu>
#include <QPushButton>

namespace hmr::ui {

/// The campaign's date, time and game session, and the menu that moves them on.
class ClockButton : public Panel {
    Q_OBJECT
public:
    explicit ClockButton(PageContext pageContext);

protected:
    void refresh() override;

private:
    void fillMenu(QMenu& menu);
    void correct();

    const Actions& actions_;
    QPushButton* button_;
};

} // namespace hmr::ui

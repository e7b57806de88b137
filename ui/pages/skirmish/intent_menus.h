#pragma once

#include "rules/skirmish/orders.h"
#include "rules/skirmish/skirmish.h"
#include "ui/pages/skirmish/obstacle_dialog.h"
#include "ui/pages/skirmish/skirmish_menus.h"

#include <QAction>
#include <QMenu>

namespace hmr::ui {

/// What the man in hand does this round, and the order dice.
class IntentMenus : public SkirmishMenus {
public:
    using SkirmishMenus::SkirmishMenus;

    /// It goes ahead whatever the rules have against it, and the dice bar says what that is.
    void declare(const Intent& intent) const;
    void askObstacle() const;

    void fight(QMenu& menu) const;
    void takeOver(QMenu& menu) const;
    void orders(QMenu& menu) const;
    void everything(QMenu& menu) const;

private:
    QAction* intent(QMenu& menu, const QString& text, const Intent& intent) const;
};

} // namespace hmr::ui

#pragma once

#include "rules/skirmish/orders.h"
#include "rules/skirmish/skirmish.h"
#include "ui/pages/skirmish/obstacle_dialog.h"
#include "ui/pages/skirmish/skirmish_menus.h"

#include <QAction>
#include <QMenu>

namespace hmr::ui {

/// The menus that declare what the selected man does this round, and assign the order dice.
class IntentMenus : public SkirmishMenus {
public:
    using SkirmishMenus::SkirmishMenus;

    /// Declares the intent even if the rules object to it. The dice bar shows any objection.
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

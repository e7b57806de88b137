#pragma once

#include "ui/pages/combat/declare_menus.h"
#include "ui/pages/combat/gm_menus.h"
#include "ui/pages/dice/driver_chips.h"
#include "ui/widgets/chip.h"

#include <QMenu>
#include <QString>
#include <QWidget>

#include <functional>

namespace hmr::ui {

/// The dice bar's chips in a fight: every way to declare, each with its key.
class FightChips : public DriverChips {
    Q_OBJECT
public:
    FightChips(PageContext pageContext, FightFocus& focus);

private:
    void addAttack(Act act, const QString& text, Action::Kind kind, bool shooting);

    FightFocus& focus_;
    DeclareMenus declare_;
};

} // namespace hmr::ui

#pragma once

#include "ui/pages/combat/declare_menus.h"
#include "ui/pages/combat/gm_menus.h"
#include "ui/widgets/chip.h"

#include <QMenu>
#include <QString>
#include <QWidget>

#include <functional>

namespace hmr::ui {

/// The dice bar's chips in a fight: every way to declare, each with its key.
class FightChips : public QWidget {
    Q_OBJECT
public:
    FightChips(Desk desk, FightFocus& focus);

private:
    Chip* addChip(Act act, const QString& text, const std::function<void(Chip*)>& run);
    void addMenu(Act act, const QString& text, const std::function<void(QMenu&)>& fill);
    void addAttack(Act act, const QString& text, Action::Kind kind, bool shooting);

    Desk desk_;
    FightFocus& focus_;
    DeclareMenus declare_;
};

} // namespace hmr::ui

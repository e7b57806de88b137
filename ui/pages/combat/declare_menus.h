#pragma once

#include "ui/models/fight_focus.h"

#include <QAction>
#include <QCoreApplication>
#include <QMenu>
#include <QString>

#include <functional>
#include <optional>

namespace hmr::ui {

/// The menus that declare the selected fighter's actions. Each menu is filled afresh as it opens.
class DeclareMenus {
    Q_DECLARE_TR_FUNCTIONS(DeclareMenus)
public:
    /// If `inAddition` is true, the chosen action is added to the fighter's other actions.
    DeclareMenus(FightFocus& focus, bool inAddition) : focus_(&focus), inAddition_(inAddition) {}

    void declare(const std::optional<Action>& action) const;

    /// Declares an action that needs no target, keeping the fighter's usual target for later.
    void declareSimple(Action::Kind kind) const;

    /// Lists the action's targets. Each fighter's key picks him, and Enter picks the usual target.
    void targets(QMenu& menu, const Action& action) const;
    void everything(QMenu& menu) const;

private:
    void weapons(QMenu& menu, Action::Kind kind) const;
    void circumstances(QMenu& menu) const;

    FightFocus* focus_;
    bool inAddition_;
};

/// Adds an item that the seat's key picks.
QAction* addSeat(QMenu& menu, const FightFocus::Seat& seat, const QString& text,
                 const std::function<void()>& chosen);

} // namespace hmr::ui

#pragma once

#include "ui/models/dice_tray.h"

#include <QAction>
#include <QCoreApplication>
#include <QMenu>
#include <QString>

#include <functional>
#include <optional>
#include <utility>

namespace hmr::ui {

/// Fills the menus that set up one side of the planned roll.
class RollerMenus {
    Q_DECLARE_TR_FUNCTIONS(RollerMenus)
public:
    /// Whose side the menus edit. `Next` is the next man in a party's roll, and otherwise equals `Own`.
    enum class Whose { Own, Next, Rival };

    RollerMenus(Session& session, DiceTray& tray, Whose whose)
        : session_(&session), tray_(&tray), whose_(whose) {}

    void who(QMenu& menu) const;
    void stat(QMenu& menu) const;
    void skill(QMenu& menu) const;
    void modifier(QMenu& menu) const;
    void advantages(QMenu& menu) const;
    void reputations(QMenu& menu) const;
    void more(QMenu& menu) const;

    /// These two menus edit the whole roll, and not just one side.
    void difficulty(QMenu& menu) const;
    void opposition(QMenu& menu) const;

    void toggle(const BonusRef& bonus) const;

private:
    using Edit = std::function<void(Roller&)>;
    Roller roller() const;
    const Character* character() const;
    void apply(const Edit& edit) const;
    QAction* item(QMenu& menu, const QString& text, bool ticked, const Edit& edit) const;
    QAction* planItem(QMenu& menu, const QString& text, bool ticked,
                      const std::function<void(RollPlan&)>& edit) const;
    void eachSkill(QMenu& menu, const std::function<void(QMenu&, const SkillRef&)>& add) const;

    Session* session_;
    DiceTray* tray_;
    Whose whose_;
};

} // namespace hmr::ui

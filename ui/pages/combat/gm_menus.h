#pragma once

#include "ui/models/fight_focus.h"
#include "ui/pages/page_context.h"

#include <QAction>
#include <QCoreApplication>
#include <QMenu>
#include <QString>
#include <QWidget>

#include <functional>
#include <optional>

namespace hmr::ui {

/// The GM's menus in a fight: who is in it, and everything that he can overrule.
class GmMenus {
    Q_DECLARE_TR_FUNCTIONS(GmMenus)
public:
    GmMenus(PageContext pageContext, FightFocus& focus, QWidget& page)
        : pageContext_(pageContext), focus_(&focus), page_(&page) {}

    void add(QMenu& menu) const;
    void fighter(QMenu& menu) const;
    void loads(QMenu& menu) const;
    void nextSet(QMenu& menu) const;
    void fights(QMenu& menu) const;

private:
    QAction* item(QMenu& menu, const QString& text, const std::function<void(const CombatDraft&)>& rule,
                  std::optional<bool> ticked = {}) const;
    void templates(QMenu& menu, bool mob, int most) const;
    void range(QMenu& menu, const Fighter& fighter) const;
    void mob(QMenu& menu, const Fighter& fighter) const;

    PageContext pageContext_;
    FightFocus* focus_;
    QWidget* page_;
};

} // namespace hmr::ui

#pragma once

#include "rules/skirmish/skirmish_draft.h"
#include "ui/models/skirmish_focus.h"
#include "ui/pages/page_context.h"

#include <QAction>
#include <QCoreApplication>
#include <QMenu>

#include <functional>
#include <optional>
#include <utility>

namespace hmr::ui {

/// The base of the skirmish menus. It makes items that run a rule as a named undo step.
class SkirmishMenus {
    Q_DECLARE_TR_FUNCTIONS(SkirmishMenus)

public:
    SkirmishMenus(PageContext pageContext, SkirmishFocus& focus, QWidget& parent)
        : pageContext_(pageContext), focus_(&focus), parent_(&parent) {}

protected:
    using Rule = std::function<void(const SkirmishDraft&)>;

    QAction* item(QMenu& menu, const QString& text, const Rule& rule, std::optional<bool> ticked = {}) const;

    /// Adds a submenu of numbers, which the digit keys pick.
    QMenu* numbers(QMenu& menu, const QString& title, std::pair<int, int> range, std::optional<int> now,
                   const std::function<void(const SkirmishDraft&, int)>& rule) const;

    SkirmishView view() const { return *focus_->view(); }

    PageContext pageContext() const { return pageContext_; }

    SkirmishFocus& focus() const { return *focus_; }

    QWidget& parent() const { return *parent_; }

private:
    PageContext pageContext_;
    SkirmishFocus* focus_;
    QWidget* parent_;
};

} // namespace hmr::ui

#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QHideEvent>
#include <QMenu>
#include <QShowEvent>

#include <functional>

namespace hmr::ui {

/// A page that drives the dice bar while it is in front, with a row for each man at the table.
class TablePage : public Panel {
    Q_OBJECT

public:
    /// `driver` outlives the page, since the dice bar's chips use it too.
    TablePage(PageContext pageContext, TrayDriver& driver);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    /// A chip whose key opens its menu, while it is in sight.
    Chip* menuChip(Act act, const QString& text, const std::function<void(QMenu&)>& fill);

    /// Alt with each of these keys calls `pick`.
    void addRowKeys(const QString& keys, const std::function<void(QChar)>& pick);

    /// Readies a table of men. `choose` is told of a click, with where its menu should open, and `follow` of
    /// the arrow keys.
    struct Click {
        QModelIndex index;
        QPoint place;
        bool forMenu = false;
    };

    void connectRows(CellView* table, const std::function<void(const Click&)>& choose,
                     const std::function<void(const QModelIndex&)>& follow);

    PageContext pageContext() const { return pageContext_; }

private:
    PageContext pageContext_;
    TrayDriver& driver_;
};

/// Says which of these topics' house rules are on.
void showHouseRules(BadgeLabel& badge, const HouseRules& house, std::initializer_list<Switch::Topic> topics);

} // namespace hmr::ui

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

    /// Makes a chip with a menu. The action's key opens the menu while the chip is visible.
    Chip* menuChip(Act act, const QString& text, const std::function<void(QMenu&)>& fill);

    /// Alt with each of these keys calls `pick`.
    void addRowKeys(const QString& keys, const std::function<void(QChar)>& pick);

    /// A click on a row, with the place where its menu should open. `connectRows` passes clicks to `choose`,
    /// and moves by the arrow keys to `follow`.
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

/// Shows in the badge which house rules of these topics are on.
void showHouseRules(BadgeLabel& badge, const HouseRules& house, std::initializer_list<Switch::Topic> topics);

} // namespace hmr::ui
